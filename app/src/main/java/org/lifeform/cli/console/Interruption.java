package org.lifeform.cli.console;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Lets a command finish cleanly after Ctrl-C. While one of these is open, Ctrl-C only sets a flag that the work checks.
 * Java exits, with status 130, once it is closed.
 */
public final class Interruption implements AutoCloseable {
    private static final long PATIENCE_MILLIS = 500;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;
    private volatile boolean requested;

    /** After Ctrl-C, the program waits as long as it takes for work that has a result to save, and else briefly. */
    public Interruption(boolean hasWorkToSave) {
        hook = new Thread(() -> holdBack(hasWorkToSave ? Long.MAX_VALUE : PATIENCE_MILLIS), "interruption");
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException alreadyEnding) {
            requested = true;
        }
    }

    public boolean isRequested() {
        return requested;
    }

    private void holdBack(long millis) {
        requested = true;
        try {
            if (!closed.await(millis, TimeUnit.MILLISECONDS)) {
                Messages.note("");
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Tells whether Java is shutting down after a signal, so that this is not mistaken for the user quitting. */
    public static boolean isJavaEnding() {
        try {
            Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
            return false;
        } catch (IllegalStateException ending) {
            return true;
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyEnding) {
            requested = true;
        }
    }
}
