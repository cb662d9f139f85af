package org.lifeform.analysis;

import java.util.concurrent.CancellationException;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.Simplification;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.answer.Answers;
import org.lifeform.analysis.internal.search.Search;
import org.lifeform.analysis.internal.search.Settled;
import org.lifeform.analysis.internal.search.WorkBudget;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.pattern.Pattern;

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
     * Follows a pattern with the given engine options. If it grows too large for the memory, or for the work that the
     * limit allows, it is followed less far, and the answer says so.
     */
    public static Identification identify(Pattern pattern, long limit, EngineOptions options, Monitor monitor) {
        if (limit < 0) {
            throw new LifeException("the number of generations cannot be negative: " + limit);
        }
        if (WorkBudget.isTooLarge(pattern)) {
            return Answers.unknown(
                    pattern,
                    "the pattern is past the size limit for comparing generations cell by cell ("
                            + WorkBudget.SIZE_LIMIT + ")");
        }
        try {
            long last = Math.min(limit, Limits.IDENTIFY_GENERATIONS);
            Stepper stepper = new Stepper(options, monitor);
            Search search = new Search(Simplification.of(pattern), last, stepper);
            Settled settled = search.run();
            return settled != null ? Answers.of(settled, stepper) : Answers.of(search.unsettled(), stepper);
        } catch (CancellationException cancelled) {
            return Answers.unknown(pattern, "the search was cancelled");
        }
    }
}
