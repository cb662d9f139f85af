package org.lifeform.engine.internal.choice;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.hash.HashEngine;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.rule.Rule;

/** Keeps a universe's cells in the engine that the user chose or, under {@code auto}, in the best engine for now. */
public final class CurrentEngine {
    /** The pattern without its cells. */
    private final Pattern setting;

    private final EngineOptions options;
    private final Engines engines;
    private final EngineChooser chooser;
    private final Repeats repeats = new Repeats();
    /**
     * Whether the rule is a B0 rule, which is run as two rules that take turns. The engine then holds live cells in
     * state 1 before the first rule's turn and in state 2 before the second's, and they are all shown as state 1.
     */
    private final boolean alternates;

    private boolean isSecondTurn;
    private @Nullable PlacedCells merged;
    private EngineKind kind;
    private Engine engine;
    private String earlierKernel = "none";
    private int earlierThreads = 1;

    public CurrentEngine(Pattern start, Pattern setting, EngineOptions options) {
        Rule rule = start.rule().from(start.generation());
        this.setting = setting.withRule(rule);
        this.options = options;
        this.alternates = start.rule().alternates();
        this.engines = new Engines(rule, start.board());
        this.chooser = new EngineChooser(rule, start.board(), options, System::nanoTime);
        PlacedCells cells = start.cells().nearOrigin();
        this.kind = chooser.first(cells.cells());
        this.engine = engines.start(kind, this.setting.withCells(cells), options);
    }

    /** Advances by up to {@code most} generations and returns how many. The whole run has {@code distance} left. */
    public BigInteger stride(BigInteger most, double distance, BooleanSupplier stop) {
        merged = null;
        BigInteger done = strideInBestEngine(most, distance, stop);
        isSecondTurn ^= alternates && done.testBit(0);
        return done;
    }

    private BigInteger strideInBestEngine(BigInteger most, double distance, BooleanSupplier stop) {
        if (options.engine() != EngineKind.AUTO) {
            return engine.stride(most, stop);
        }
        handOver(chooser.next(kind, engine, distance));
        try {
            if (engine instanceof HashEngine) {
                return chooser.watch(kind, engine, most, distance, stop);
            }
            BigInteger done = chooser.watch(kind, engine, repeats.untilComparison(engine, most), distance, stop);
            return done.add(repeats.skippable(engine, done, most.subtract(done)));
        } catch (LifeException outgrown) {
            if (!handOver(chooser.instead(kind, engine))) {
                throw outgrown;
            }
            return BigInteger.ZERO;
        }
    }

    /** Moves the cells to another engine and returns true, unless that engine already has them or lacks the memory. */
    private boolean handOver(EngineKind other) {
        if (other == kind) {
            return false;
        }
        engine.releaseSpareMemory();
        Engine successor;
        try {
            successor = engines.start(other, setting.withCells(engine.view()), options);
        } catch (LifeException noRoom) {
            chooser.ruleOut(other);
            return false;
        }
        earlierKernel = kernel();
        earlierThreads = threads();
        engine.close();
        engine = successor;
        kind = other;
        repeats.forget();
        return true;
    }

    public PlacedCells view() {
        if (!alternates) {
            return engine.view();
        }
        if (merged == null) {
            PlacedCells held = engine.view();
            merged = new PlacedCells(held.cells().select(StateSet.OCCUPIED), held.x(), held.y());
        }
        return merged;
    }

    public PlacedCells viewForFrame() {
        chooser.noteFrame(kind);
        return view();
    }

    public PlacedCells snapshot() {
        return alternates ? view() : engine.snapshot();
    }

    public void set(long x, long y, int state) {
        merged = null;
        engine.set(x, y, isSecondTurn ? 2 * state : state);
        repeats.forget();
        if (options.engine() == EngineKind.AUTO && kind == EngineKind.SIMPLE) {
            handOver(chooser.afterEdit(engine));
        }
    }

    public EngineKind kind() {
        return engine instanceof HashEngine hash && hash.hasFollowedStreams() ? EngineKind.STREAM : kind;
    }

    public String kernel() {
        return engine.kernel().equals("none") ? earlierKernel : engine.kernel();
    }

    public int threads() {
        return Math.max(earlierThreads, engine.threads());
    }

    public void close() {
        engine.close();
    }
}
