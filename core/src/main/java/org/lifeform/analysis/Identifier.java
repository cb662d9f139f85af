package org.lifeform.analysis;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Findings;
import org.lifeform.analysis.internal.search.Search;
import org.lifeform.analysis.internal.search.WorkRation;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.rule.Rule;

/**
 * Finds out what a pattern does.
 *
 * <pre>{@code
 * System.out.println(Identifier.identify(pattern).sentence());
 * }</pre>
 */
public final class Identifier {
    /** How many generations are looked at unless the caller says otherwise. */
    public static final long DEFAULT_LIMIT = 100_000;

    private Identifier() {}

    /** Follows a pattern for up to {@link #DEFAULT_LIMIT} generations. */
    public static Identification identify(Pattern pattern) {
        return identify(pattern, DEFAULT_LIMIT, () -> false);
    }

    /** Follows a pattern for up to {@code limit} generations. If the monitor cancels, the answer is "unknown". */
    public static Identification identify(Pattern pattern, long limit, Monitor monitor) {
        return identify(pattern, limit, EngineOptions.defaults(), monitor);
    }

    /**
     * The same, with a choice of engine. A pattern that grows too large, for memory or for the work that the limit
     * allows, is followed less far, and the answer says so.
     */
    public static Identification identify(Pattern pattern, long limit, EngineOptions options, Monitor monitor) {
        if (limit < 0) {
            throw new LifeException("the number of generations cannot be negative: " + limit);
        }
        if (WorkRation.isTooLarge(pattern)) {
            return unknown(
                    pattern,
                    "the pattern is past the size limit for comparing generations cell by cell ("
                            + WorkRation.SIZE_LIMIT + ")");
        }
        try {
            long last = Math.min(limit, Limits.IDENTIFY_GENERATIONS);
            return new Search(withTurns(nearOrigin(withoutMarks(pattern))), last, options, monitor).run();
        } catch (CancellationException cancelled) {
            return unknown(pattern, "the search was cancelled");
        }
    }

    private static Identification unknown(Pattern pattern, String reason) {
        Findings facts = new Findings(Identification.Kind.UNKNOWN, pattern.generation(), BigInteger.ZERO);
        return Identification.of(facts, "Unknown: " + reason + ".");
    }

    /** The states of History and Super rules only annotate, unless there are walls; a glider's trail is no growth. */
    private static Pattern withoutMarks(Pattern pattern) {
        Rule unmarked = pattern.rule().annotations().unmarked();
        return unmarked == null
                        || pattern.cells()
                                        .cells()
                                        .count(StateSet.only(pattern.rule().wall()))
                                        .signum()
                                > 0
                ? pattern
                : pattern.withRule(unmarked);
    }

    /** Under a B0 rule the same cells go on differently at an odd generation, so their state is made to tell which it is. */
    private static Pattern withTurns(Pattern pattern) {
        if (!pattern.rule().alternates()) {
            return pattern;
        }
        int state = pattern.generation().testBit(0) ? 2 : 1;
        Pattern.Builder cells = Pattern.builder(pattern.rule().from(BigInteger.ZERO));
        CellList.of(pattern).stream().forEach(cell -> cells.set(cell.x(), cell.y(), state));
        return cells.build().withBoard(pattern.board()).withGeneration(pattern.generation());
    }

    /** No answer depends on where on the plane a pattern lies, and near the origin its coordinates fit a long. */
    private static Pattern nearOrigin(Pattern pattern) {
        Optional<Bounds> bounds = pattern.cells().bounds(StateSet.OCCUPIED);
        if (!pattern.board().isPlane() || bounds.isEmpty()) {
            return pattern;
        }
        // By even distances, which keep triangles the same way up.
        BigInteger x = bounds.get().x().clearBit(0);
        BigInteger y = bounds.get().y().clearBit(0);
        return x.bitLength() < 31 && y.bitLength() < 31 ? pattern : pattern.moved(x.negate(), y.negate());
    }
}
