package org.lifeform.internal.platform;

/** A pool of threads that share out numbered tasks. The thread that calls {@link #run} is member 0 of the pool. */
public interface Workers extends AutoCloseable {
    /** Runs one numbered task. {@code member} is the number of the pool's thread that is running it. */
    interface Task {
        void run(int task, int member);
    }

    /** Returns the number of threads in the pool, counting the calling thread. */
    int size();

    /** Returns the most threads that any call of {@link #run} has used. */
    int mostUsed();

    /** Runs tasks 0 to {@code count - 1} on up to {@code threads} threads, and returns when all are done. */
    void run(int count, int threads, Task task);

    /** Ends the pool's threads. Later tasks run on the calling thread. */
    @Override
    void close();
}
