package org.lifeform.cli.console;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * While it is open, Ctrl-C asks the work to stop, and holds the program's end back until it is closed. Java itself then
 * exits with status 130.
 */
public final class Interruption implements AutoCloseable {
    private static final long PATIENCE_MILLIS = 500;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;
    private volatile boolean requested;

    /** Work that has something to save is waited for, however long it takes; other work only for a moment. */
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

    /** Tells whether a signal is ending the program, which can make an interface return as if the user had quit. */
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
