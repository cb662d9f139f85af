package org.lifeform.engine.internal.choice;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.internal.Engine;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;

/** Holds a universe's cells in the engine that was asked for or, left to itself, in the one that suits them now. */
public final class CurrentEngine {
    /** The pattern without its cells. */
    private final Pattern setting;

    private final EngineOptions options;
    private final EngineChooser chooser;
    private final Repeats repeats = new Repeats();
    private EngineKind kind;
    private Engine engine;
    private String earlierKernel = "none";
    private int earlierThreads = 1;

    public CurrentEngine(Pattern pattern, Pattern setting, EngineOptions options) {
        this.setting = setting;
        this.options = options;
        this.chooser = new EngineChooser(pattern.rule(), pattern.board(), options, System::nanoTime);
        this.kind = chooser.first(pattern.cells().cells());
        this.engine = Engines.start(kind, pattern, options);
    }

    /** Advances up to {@code most} of the {@code distance} generations that the whole run has to go. */
    public BigInteger stride(BigInteger most, double distance, BooleanSupplier stop) {
        if (options.engine() != EngineKind.AUTO) {
            return engine.stride(most, stop);
        }
        handOver(chooser.next(kind, engine, distance));
        try {
            BigInteger done = chooser.watch(kind, engine, most, distance, stop);
            return kind == EngineKind.DENSE
                    ? done.add(repeats.skippable(engine, setting.board(), done, most.subtract(done)))
                    : done;
        } catch (LifeException outgrown) {
            if (!handOver(chooser.instead(kind, engine))) {
                throw outgrown;
            }
            return BigInteger.ZERO;
        }
    }

    /** Returns whether the cells moved. If the other engine has no room for them, they stay. */
    private boolean handOver(EngineKind other) {
        if (other == kind) {
            return false;
        }
        engine.releaseSpareMemory();
        Engine successor;
        try {
            successor = Engines.start(other, setting.withCells(engine.view()), options);
        } catch (LifeException noRoom) {
            chooser.ruleOut(other);
            return false;
        }
        earlierKernel = kernel();
        earlierThreads = threads();
        engine.close();
        engine = successor;
        kind = other;
        return true;
    }

    public PlacedCells view() {
        return engine.view();
    }

    public PlacedCells viewForFrame() {
        chooser.noteFrame(kind);
        return view();
    }

    public PlacedCells snapshot() {
        return engine.snapshot();
    }

    public void set(long x, long y, int state) {
        engine.set(x, y, state);
        repeats.forget();
        if (options.engine() == EngineKind.AUTO && kind == EngineKind.SIMPLE) {
            handOver(chooser.afterEdit(engine));
        }
    }

    public EngineKind kind() {
        return kind;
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
