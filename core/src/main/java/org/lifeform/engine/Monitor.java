package org.lifeform.engine;

/** Follows a long {@link Universe#advance(BigInteger, Monitor) advance}, and can end it. */
@FunctionalInterface
public interface Monitor {
    /** Asked many times a second on the advancing thread, so it must be quick. True ends the advance. */
    boolean isCancelled();

    /** Called on the advancing thread, up to five times a second, when the universe is whole and may be read. */
    default void progress(Universe universe) {}
}
