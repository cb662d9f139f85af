package org.lifeform.engine;

import org.lifeform.LifeException;
import org.lifeform.internal.Memory;
import org.lifeform.internal.platform.Platform;

/** Immutable choices of how a universe is stepped. They change speed and memory, never the result. */
public final class EngineOptions {
    private static final int MOST_THREADS = 1024;

    private final EngineKind engine;
    private final int threads;
    private final long memory;

    private EngineOptions(EngineKind engine, int threads, long memory) {
        this.engine = engine;
        this.threads = threads;
        this.memory = memory;
    }

    /** Returns the default options: the engine is chosen automatically, and may use all cores and 60% of the heap. */
    public static EngineOptions defaults() {
        return new EngineOptions(EngineKind.AUTO, Platform.CURRENT.cores(), usableHeap());
    }

    /** An engine may use 60% of the heap. The rest is for the starting pattern, and for saving the result. */
    private static long usableHeap() {
        return Memory.heap() / 10 * 6;
    }

    /** Returns these options with another engine. */
    public EngineOptions withEngine(EngineKind other) {
        return new EngineOptions(other, threads, memory);
    }

    /** Returns these options with another limit on threads. */
    public EngineOptions withThreads(int count) {
        if (count < 1 || count > MOST_THREADS) {
            throw new LifeException("the number of threads must be from 1 to " + MOST_THREADS + ", not " + count);
        }
        return new EngineOptions(engine, count, memory);
    }

    /** Returns these options with another memory budget, cut down to 60% of the heap if it is more. */
    public EngineOptions withMemory(long bytes) {
        if (bytes < 1) {
            throw new LifeException("the memory budget must be more than 0 bytes");
        }
        return new EngineOptions(engine, threads, Math.min(bytes, usableHeap()));
    }

    /** Returns the engine asked for. */
    public EngineKind engine() {
        return engine;
    }

    /** Returns the most threads to step with. */
    public int threads() {
        return threads;
    }

    /** Returns the bytes that an engine may hold. */
    public long memory() {
        return memory;
    }
}
