package org.lifeform.engine.internal.choice;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.internal.Budget;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.dense.DenseEngine;
import org.lifeform.engine.internal.hash.HashEngine;
import org.lifeform.engine.internal.simple.SimpleEngine;
import org.lifeform.engine.internal.tiled.TiledEngine;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.rule.Rule;

/** Holds a universe's cells in the engine that was asked for or, left to itself, in the one that suits them now. */
public final class CurrentEngine {
    /** The pattern without its cells. */
    private final Pattern setting;

    private final EngineOptions options;
    private final EngineChooser advisor;
    private final Repeats repeats = new Repeats();
    private EngineKind kind;
    private Engine engine;
    private String earlierKernel = "none";
    private int earlierThreads = 1;

    public CurrentEngine(Pattern pattern, Pattern setting, EngineOptions options) {
        this.setting = setting;
        this.options = options;
        this.advisor = new EngineChooser(pattern.rule(), pattern.board(), options);
        this.kind = options.engine() == EngineKind.AUTO
                ? advisor.first(pattern.cells().cells())
                : options.engine();
        this.engine = start(kind, pattern, options);
    }

    private static Engine start(EngineKind kind, Pattern pattern, EngineOptions options) {
        Rule rule = pattern.rule();
        if (kind == EngineKind.DENSE && !pattern.board().isBounded()) {
            throw new LifeException("the dense engine needs a board with edges, and this pattern is on the unbounded"
                    + " plane; give it a size, or use the tiled engine");
        }
        if ((kind == EngineKind.TILED || kind == EngineKind.HASH)
                && pattern.board().isBounded()) {
            throw new LifeException(
                    "the " + kind + " engine runs the unbounded plane, and this pattern is on a bounded board ("
                            + pattern.board() + "); use the dense engine");
        }
        if (kind == EngineKind.HASH && rule.range() > 1) {
            throw new LifeException("the hash engine runs rules of range 1, and " + rule.typeName(0) + " reaches range "
                    + rule.range() + "; use the tiled engine");
        }
        try {
            if (kind == EngineKind.DENSE) {
                return DenseEngine.of(pattern, options.threads(), options.memory());
            }
            if (kind == EngineKind.TILED) {
                return TiledEngine.of(pattern, options.threads(), options.memory());
            }
            return kind == EngineKind.HASH
                    ? HashEngine.of(pattern, options.memory())
                    : new SimpleEngine(pattern, options.memory());
        } catch (OutOfMemoryError e) {
            throw Budget.outgrown(kind.toString(), options.memory());
        }
    }

    /** Advances up to {@code most} of the {@code distance} generations that the whole run has to go. */
    public BigInteger stride(BigInteger most, double distance, BooleanSupplier stop) {
        if (options.engine() != EngineKind.AUTO) {
            return engine.stride(most, stop);
        }
        handOver(advisor.next(kind, engine, distance));
        try {
            BigInteger done = advisor.watch(kind, engine, most, distance, stop);
            return kind == EngineKind.DENSE
                    ? done.add(repeats.skippable(engine, setting.board(), done, most.subtract(done)))
                    : done;
        } catch (LifeException outgrown) {
            if (!handOver(advisor.instead(kind, engine))) {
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
        if (kind == EngineKind.HASH) {
            ((HashEngine) engine).forgetResults();
        }
        Engine successor;
        try {
            successor = start(other, setting.withCells(engine.view()), options);
        } catch (LifeException noRoom) {
            advisor.ruleOut(other);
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
        advisor.noteFrame(kind);
        return view();
    }

    public PlacedCells snapshot() {
        return engine.snapshot();
    }

    public void set(long x, long y, int state) {
        engine.set(x, y, state);
        repeats.forget();
        if (options.engine() == EngineKind.AUTO && kind == EngineKind.SIMPLE) {
            handOver(advisor.afterEdit(engine));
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
