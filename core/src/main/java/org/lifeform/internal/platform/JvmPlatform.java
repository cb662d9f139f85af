package org.lifeform.internal.platform;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.lifeform.io.InstalledGolly;

/** Provides threads, the heap's size and Golly's folders when the library runs on a Java virtual machine. */
final class JvmPlatform implements Platform {
    private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
    private static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);

    @Override
    public long heapBytes() {
        return Runtime.getRuntime().maxMemory();
    }

    @Override
    public int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public Workers workers(int size) {
        return new WorkerPool(size);
    }

    @Override
    public boolean compareAndSet(long[] array, int index, long expected, long value) {
        return LONGS.compareAndSet(array, index, expected, value);
    }

    @Override
    public boolean compareAndSet(int[] array, int index, int expected, int value) {
        return INTS.compareAndSet(array, index, expected, value);
    }

    @Override
    public void acquireFence() {
        VarHandle.acquireFence();
    }

    @Override
    public void pause(long nanos) {
        if (nanos == 0) {
            Thread.onSpinWait();
        } else {
            LockSupport.parkNanos(nanos);
        }
    }

    @Override
    public List<Folder> usersRuleFolders() {
        return InstalledGolly.usersFolders("Rules").stream()
                .<Folder>map(DiskFolder::new)
                .toList();
    }

    @Override
    public List<Folder> gollysRuleFolders() {
        return InstalledGolly.suppliedFolders("Rules").stream()
                .<Folder>map(DiskFolder::new)
                .toList();
    }
}
