package org.lifeform.engine.internal.choice;

import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.internal.Budget;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.bytes.ByteEngine;
import org.lifeform.engine.internal.dense.DenseEngine;
import org.lifeform.engine.internal.hash.HashEngine;
import org.lifeform.engine.internal.lookup.LookupEngine;
import org.lifeform.engine.internal.simple.SimpleEngine;
import org.lifeform.engine.internal.tiled.TiledEngine;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.Kernels;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** The engines by kind. Each says itself what it can run. */
final class Engines {
    private Engines() {}

    /** Why an engine cannot run a rule on a board, as the end of a sentence about it; null if it can. */
    static @Nullable String objection(EngineKind kind, Rule rule, Board board) {
        return switch (kind) {
            case SIMPLE, AUTO -> null;
            case DENSE -> DenseEngine.objection(board);
            case TILED -> TiledEngine.objection(board);
            case HASH -> HashEngine.objection(rule, board);
        };
    }

    static Engine start(EngineKind kind, Pattern pattern, EngineOptions options) {
        Rule rule = pattern.rule();
        if (!pattern.board().isBounded() && !rule.isQuiescent()) {
            throw new LifeException("the rule " + rule + " fills empty space, so it needs a board with a size")
                    .advising(": add --size WIDTHxHEIGHT");
        }
        String objection = objection(kind, rule, pattern.board());
        if (objection != null) {
            throw new LifeException("the " + kind + " engine " + objection);
        }
        int threads = options.threads();
        long memory = options.memory();
        try {
            if ((kind == EngineKind.DENSE || kind == EngineKind.TILED) && Kernels.looksUp(rule)) {
                return new LookupEngine(pattern, kind.toString(), threads, memory);
            }
            if (kind != EngineKind.SIMPLE && ByteEngine.isNeededFor(rule, pattern.board())) {
                return new ByteEngine(pattern, kind.toString(), threads, memory);
            }
            return switch (kind) {
                case SIMPLE, AUTO -> new SimpleEngine(pattern, memory);
                case DENSE -> new DenseEngine(pattern, Kernels.of(rule, Kernel.Use.BOARD), threads, memory);
                case TILED -> new TiledEngine(pattern, Kernels.of(rule, Kernel.Use.PLANE), threads, memory);
                case HASH -> new HashEngine(pattern, () -> Kernels.of(rule, Kernel.Use.PLANE), threads, memory);
            };
        } catch (OutOfMemoryError e) {
            throw Budget.outgrown(kind.toString(), memory);
        }
    }
}
