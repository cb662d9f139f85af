package org.lifeform.soup;

import java.util.concurrent.CancellationException;
import org.lifeform.engine.Monitor;

/** Counts the objects that a range of numbered soups leaves. Several threads may call it at once. */
public interface RangeSearcher {
    /** Searches {@code count} soups from number {@code first} on. Throws {@link CancellationException} if cancelled. */
    SoupTally search(long first, long count, Monitor monitor);
}
