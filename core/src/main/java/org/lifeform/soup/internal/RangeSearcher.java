package org.lifeform.soup.internal;

import java.util.concurrent.CancellationException;
import org.lifeform.engine.Monitor;

/** Counts what a range of soups leaves. Several threads may call it at once. */
public interface RangeSearcher {
    /** Throws a {@link CancellationException} if the monitor cancels. */
    Tally search(long first, long count, Monitor monitor);
}
