package org.lifeform.web.platform;

import org.lifeform.internal.platform.Platform;
import org.lifeform.internal.platform.Workers;

/** Supplies the library's threads and memory in a browser. There is only one thread, so nothing needs to be atomic. */
public final class JvmPlatformSubstitute implements Platform {
    @Override
    public long heapBytes() {
        return (long) Host.heapMegabytes() << 20;
    }

    @Override
    public int cores() {
        return 1;
    }

    @Override
    public Workers workers(int size) {
        return new OneWorker();
    }

    @Override
    public boolean compareAndSet(long[] array, int index, long expected, long value) {
        boolean same = array[index] == expected;
        if (same) {
            array[index] = value;
        }
        return same;
    }

    @Override
    public boolean compareAndSet(int[] array, int index, int expected, int value) {
        boolean same = array[index] == expected;
        if (same) {
            array[index] = value;
        }
        return same;
    }

    @Override
    public void acquireFence() {}

    @Override
    public void pause(long nanos) {}
}
