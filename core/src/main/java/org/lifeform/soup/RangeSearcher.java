package org.lifeform.soup;

import java.util.concurrent.CancellationException;
import org.lifeform.engine.Monitor;

/** Counts what a range of soups leaves. Several threads may call it at once. */
public interface RangeSearcher {
    /** Counts {@code count} soups from the number {@code first} on. Throws a {@link CancellationException} if the monitor cancels. */
    SoupTally search(long first, long count, Monitor monitor);
}
