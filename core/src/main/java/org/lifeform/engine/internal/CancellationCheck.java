package org.lifeform.engine.internal;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Monitor;

/**
 * Asks a monitor whether to cancel, while an engine is at work. If the monitor throws an exception, the engine is told
 * to stop, and the exception is kept until the generations that were done have been counted.
 */
public final class CancellationCheck implements BooleanSupplier {
    private final Monitor monitor;
    private @Nullable RuntimeException failure;

    public CancellationCheck(Monitor monitor) {
        this.monitor = monitor;
    }

    @Override
    public boolean getAsBoolean() {
        try {
            return failure != null || monitor.isCancelled();
        } catch (RuntimeException e) {
            failure = e;
            return true;
        }
    }

    public void passOnFailure() {
        if (failure != null) {
            throw failure;
        }
    }
}
