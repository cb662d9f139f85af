package org.lifeform.cli.console;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Lets a command finish cleanly after Ctrl-C. While an Interruption is open, Ctrl-C only sets a flag, which the command
 * checks. Java exits with status 130 once the Interruption is closed.
 */
public final class Interruption implements AutoCloseable {
    private static final long PATIENCE_MILLIS = 500;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;
    private volatile boolean requested;

    /** After Ctrl-C, Java waits for the command to finish if it has work to save, and otherwise for half a second. */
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

    /** Tells whether Java is shutting down, as it does after a signal such as Ctrl-C. */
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
