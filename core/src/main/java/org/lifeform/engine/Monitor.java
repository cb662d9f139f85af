package org.lifeform.engine;

/** Follows a long {@link Universe#advance(BigInteger, Monitor) advance}, and can end it. */
@FunctionalInterface
public interface Monitor {
    /**
     * Returns true to end the advance. It is called many times a second on the advancing thread, so it must be quick.
     */
    boolean isCancelled();

    /**
     * Is called on the advancing thread, up to five times a second, between generations, when the universe may be read.
     */
    default void progress(Universe universe) {}
}
