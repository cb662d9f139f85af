package org.lifeform.analysis;

import java.math.BigInteger;
import java.util.Optional;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Pattern;

/** Finds out what a pattern does. */
public final class Identifier {
    /** How many generations are looked at unless the caller says otherwise. */
    public static final long DEFAULT_LIMIT = 100_000;

    private Identifier() {}

    /** Follows a pattern for up to {@code limit} generations. If the monitor cancels, the answer says how far it got. */
    public static Identification identify(Pattern pattern, long limit, Monitor monitor) {
        try (Universe universe = Universe.of(pattern)) {
            long done = 0;
            while (universe.population().signum() > 0 && done++ < limit && !monitor.isCancelled()) {
                universe.advance(BigInteger.ONE, monitor);
            }
            return universe.population().signum() == 0
                    ? new Identification(
                            "Dies out at generation " + universe.generation() + ".", Optional.of(universe.generation()))
                    : new Identification("Still alive at generation " + universe.generation() + ".", Optional.empty());
        }
    }
}
