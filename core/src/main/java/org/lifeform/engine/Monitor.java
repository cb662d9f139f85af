package org.lifeform.engine;

/** Follows a long {@link Universe#advance(BigInteger, Monitor) advance}, and can end it. */
@FunctionalInterface
public interface Monitor {
    /** Returns true to cancel the run. The stepping thread calls this many times a second, so it must be quick. */
    boolean isCancelled();

    /** Is called by the stepping thread between generations, up to five times a second. It may read the universe. */
    default void progress(Universe universe) {}
}
