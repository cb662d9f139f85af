package org.lifeform.web.platform;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A queue for a program with one thread. Nothing could arrive while that thread waited, so it never waits. */
public final class LinkedBlockingQueueSubstitute<E> extends ArrayDeque<E> implements BlockingQueue<E> {
    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) {
        return offer(item);
    }

    @Override
    public void put(E item) {
        add(item);
    }

    @Override
    public @Nullable E poll(long timeout, TimeUnit unit) {
        return poll();
    }

    @Override
    public E take() {
        return remove();
    }

    @Override
    public int remainingCapacity() {
        return Integer.MAX_VALUE;
    }

    @Override
    public int drainTo(Collection<? super E> target) {
        return drainTo(target, size());
    }

    @Override
    public int drainTo(Collection<? super E> target, int most) {
        int count = Math.min(most, size());
        for (int i = 0; i < count; i++) {
            target.add(remove());
        }
        return count;
    }
}
