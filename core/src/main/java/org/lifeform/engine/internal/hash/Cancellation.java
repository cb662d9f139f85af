package org.lifeform.engine.internal.hash;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Lets each long loop within a stride ask whether the caller wants it to stop. */
final class Cancellation {

    /** Cancellation is checked once for this many quadtree nodes, which is about once a millisecond. */
    private static final int PATIENCE = 1 << 14;

    /** Thrown when the caller asks to stop. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stopped() {
            super(null, null, false, false);
        }
    }

    private @Nullable BooleanSupplier stop;
    private int untilCheck = PATIENCE;

    void watch(BooleanSupplier stop) {
        this.stop = stop;
    }

    void stopWatching() {
        stop = null;
    }

    /** Counts some quadtree nodes as processed, and checks for cancellation if enough have built up. */
    void checkAfter(int squares) {
        untilCheck -= squares;
        if (untilCheck < 0) {
            check();
        }
    }

    void check() {
        untilCheck = PATIENCE;
        if (isAskedFor()) {
            throw new Stopped();
        }
    }

    boolean isAskedFor() {
        return stop != null && stop.getAsBoolean();
    }
}
