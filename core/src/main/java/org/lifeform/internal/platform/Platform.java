package org.lifeform.internal.platform;

import java.util.List;

/**
 * What the library needs from the machine that it runs on: its size, and threads. A build for another kind of machine,
 * such as a web page, puts its own class in place of {@link JvmPlatform}.
 */
public interface Platform {
    @SuppressWarnings("ClassInitializationDeadlock") // Nothing else uses JvmPlatform, so it is never loaded first.
    Platform CURRENT = new JvmPlatform();

    /** Returns the most bytes that the heap can grow to. */
    long heapBytes();

    /** Returns how many threads can run at the same time. */
    int cores();

    /** Returns a pool of up to {@code size} threads, counting the caller's. */
    Workers workers(int size);

    /** Replaces an array element if it has the expected value, as one atomic operation, and tells whether it did. */
    boolean compareAndSet(long[] array, int index, long expected, long value);

    boolean compareAndSet(int[] array, int index, int expected, int value);

    /** Acts as a memory fence: reads after this call are not moved before the reads that precede it. */
    void acquireFence();

    /** Waits for another thread: for a few processor cycles if {@code nanos} is 0, and otherwise for about that long. */
    void pause(long nanos);

    /** Returns the folders in which the user keeps their own rule files for Golly. */
    default List<Folder> usersRuleFolders() {
        return List.of();
    }

    /** Returns the folders of the rule files that came with an installed Golly. */
    default List<Folder> gollysRuleFolders() {
        return List.of();
    }
}
