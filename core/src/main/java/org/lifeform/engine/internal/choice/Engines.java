package org.lifeform.engine.internal.choice;

import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.internal.Budget;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.dense.DenseEngine;
import org.lifeform.engine.internal.hash.HashEngine;
import org.lifeform.engine.internal.lookup.LookupEngine;
import org.lifeform.engine.internal.simple.SimpleEngine;
import org.lifeform.engine.internal.sums.SumEngine;
import org.lifeform.engine.internal.tiled.TiledEngine;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** Knows which engines can run one rule on one board, and starts them. */
final class Engines {
    private final Rule rule;
    private final Board board;
    final Plan plan;

    Engines(Rule rule, Board board) {
        if (!board.isBounded() && !rule.isQuiescent()) {
            throw new LifeException("the rule " + rule + " fills empty space, so it needs a board with a size")
                    .advising(": add --size WIDTHxHEIGHT");
        }
        this.rule = rule;
        this.board = board;
        this.plan = Plan.of(rule);
    }

    /** Replaces dense or tiled by lookup or sums if the rule has no circuit. Any other engine is returned as it is. */
    EngineKind inPlaceOf(EngineKind kind) {
        if (plan instanceof Plan.Compiled || (kind != EngineKind.DENSE && kind != EngineKind.TILED)) {
            return kind;
        }
        return plan instanceof Plan.TableWalk ? EngineKind.LOOKUP : EngineKind.SUMS;
    }

    static boolean fitsSimple(double cells, long memory) {
        return cells * SimpleEngine.BYTES_PER_CELL <= (double) memory;
    }

    boolean isCompiled(Packing packing) {
        return plan instanceof Plan.Compiled compiled && compiled.isReady(packing);
    }

    /** Returns why an engine cannot run the rule on the board, worded to follow "the ... engine", or null if it can. */
    @Nullable
    String objection(EngineKind kind) {
        return switch (kind) {
            case SIMPLE, AUTO -> null;
            case DENSE ->
                board.isBounded()
                        ? null
                        : "needs a board with edges, and this pattern is on the " + board
                                + "; give it a size, or use the tiled engine";
            case TILED -> rule.isQuiescent() ? null : "runs no rule that fills empty space; use the dense engine";
            case HASH -> objectionToHash();
            case STREAM ->
                canFollowStreams()
                        ? objectionToHash()
                        : "runs only rules of range 1, and no large rule table; use the hash engine";
            case LOOKUP -> plan instanceof Plan.TableWalk ? null : "runs only large rule tables";
            case SUMS ->
                plan instanceof Plan.RunningSums ? null : "runs only rules with weights, triangles or a long range";
        };
    }

    private boolean canFollowStreams() {
        return rule.range() == 1 && plan instanceof Plan.Compiled;
    }

    private @Nullable String objectionToHash() {
        if (!board.isPlane()) {
            return "runs the unbounded plane, and this pattern is on a bounded board (" + board
                    + "); use the tiled engine";
        }
        if (rule.range() > 2) {
            return "runs rules of range 1 or 2, and " + rule.typeName(0) + " reaches range " + rule.range()
                    + "; use the tiled engine";
        }
        return plan instanceof Plan.RunningSums ? "runs no rule with weights or triangles; use the tiled engine" : null;
    }

    Engine start(EngineKind kind, Pattern pattern, EngineOptions options) {
        String objection = objection(kind);
        if (objection != null) {
            throw new LifeException("the " + kind + " engine " + objection);
        }
        try {
            return create(kind, pattern, options);
        } catch (OutOfMemoryError e) {
            throw Budget.outgrown(kind.toString(), options.memory());
        }
    }

    private Engine create(EngineKind kind, Pattern pattern, EngineOptions options) {
        int threads = options.threads();
        long memory = options.memory();
        if (kind == EngineKind.SIMPLE) {
            return new SimpleEngine(pattern, memory);
        }
        if (plan instanceof Plan.RunningSums sums) {
            return new SumEngine(pattern, sums.kernels(), threads, memory);
        }
        if (plan instanceof Plan.TableWalk table) {
            return kind == EngineKind.HASH
                    ? new HashEngine(pattern, table.walker(), threads, memory)
                    : new LookupEngine(pattern, table.walker(), threads, memory);
        }
        return switch (kind) {
            case DENSE -> new DenseEngine(pattern, Plan.kernelOf(rule, Packing.INTERLEAVED), threads, memory);
            // StreamLife costs almost nothing when it finds no streams, so it is on unless the user asked for hash.
            case HASH, STREAM ->
                new HashEngine(
                        pattern,
                        Plan.kernelOf(rule, Packing.ADJACENT),
                        threads,
                        memory,
                        canFollowStreams() && options.engine() != EngineKind.HASH);
            default -> new TiledEngine(pattern, Plan.kernelOf(rule, Packing.ADJACENT), threads, memory);
        };
    }
}
