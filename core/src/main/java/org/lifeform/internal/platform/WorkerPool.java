package org.lifeform.internal.platform;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shares numbered tasks between the calling thread and some workers, thousands of times a second and without
 * allocating. Each thread takes its own range of tasks first, which keeps the same cells in the same core's cache from
 * one round to the next, and then helps the others. Between rounds a worker spins briefly, then sleeps, and after two
 * idle seconds it ends.
 */
final class WorkerPool implements Workers {
    private static final long SPIN_NANOS = 100_000;
    private static final long RETIRE_NANOS = 2_000_000_000;

    /** The number of array slots between two threads' task ranges, so that they lie on different cache lines. */
    private static final int SPACING = 16;

    private final @Nullable Thread[] workers;

    /** Each thread's remaining range of task numbers, with the start in the low 32 bits and the end in the high 32. */
    private final AtomicLongArray ranges;

    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicLong round = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile @Nullable Task current;
    private volatile int members;
    private volatile boolean closed;
    private int mostMembers = 1;

    WorkerPool(int size) {
        this.workers = new Thread[size];
        this.ranges = new AtomicLongArray(size * SPACING);
    }

    @Override
    public int size() {
        return workers.length;
    }

    @Override
    public int mostUsed() {
        return mostMembers;
    }

    @Override
    public void run(int count, int threads, Task task) {
        int sharing = Math.min(Math.min(threads, size()), count);
        if (sharing <= 1 || closed) {
            for (int i = 0; i < count; i++) {
                task.run(i, 0);
            }
            return;
        }
        mostMembers = Math.max(mostMembers, sharing);
        current = task;
        members = sharing;
        unfinished.set(count);
        for (int member = 0; member < sharing; member++) {
            ranges.set(member * SPACING, (long) count * (member + 1) / sharing << 32 | (long) count * member / sharing);
        }
        round.incrementAndGet();
        for (int member = 1; member < sharing; member++) {
            wake(member);
        }
        work(0);
        while (unfinished.get() > 0) {
            giveWay();
        }
        current = null;
        Throwable thrown = failure.getAndSet(null);
        if (thrown != null) {
            throw new IllegalStateException("a stepping thread failed", thrown);
        }
    }

    /** Yields the processor core while waiting, since the thread being waited for may have no other core to run on. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static void giveWay() {
        Thread.yield();
    }

    private void wake(int member) {
        Thread worker = workers[member];
        if (worker != null && worker.isAlive()) {
            LockSupport.unpark(worker);
            return;
        }
        worker = new Thread(() -> serve(member), "lifeform-step-" + member);
        worker.setDaemon(true);
        workers[member] = worker;
        worker.start();
    }

    private void serve(int member) {
        long served = 0;
        long idleSince = System.nanoTime();
        while (!closed) {
            long latest = round.get();
            long idle = System.nanoTime() - idleSince;
            if (latest != served) {
                served = latest;
                work(member);
                idleSince = System.nanoTime();
            } else if (idle < SPIN_NANOS) {
                giveWay();
            } else if (idle < RETIRE_NANOS) {
                LockSupport.parkNanos(RETIRE_NANOS);
            } else {
                return;
            }
        }
    }

    private void work(int member) {
        int sharing = members;
        for (int i = 0; i < sharing && member < sharing; i++) {
            int index = (member + i) % sharing * SPACING;
            for (long range = ranges.get(index); (int) range < (int) (range >> 32); range = ranges.get(index)) {
                // A thread takes tasks from the front of its own range, but from the back of another thread's range.
                if (ranges.compareAndSet(index, range, i == 0 ? range + 1 : range - (1L << 32))) {
                    perform(i == 0 ? (int) range : (int) (range >> 32) - 1, member);
                }
            }
        }
    }

    private void perform(int task, int member) {
        try {
            Objects.requireNonNull(current).run(task, member);
        } catch (RuntimeException | Error e) {
            failure.set(e);
        } finally {
            unfinished.decrementAndGet();
        }
    }

    @Override
    public void close() {
        closed = true;
        for (Thread worker : workers) {
            LockSupport.unpark(worker);
        }
    }
}
