package org.lifeform.engine.internal;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Monitor;

/** Asks a monitor in mid-stride. If that throws, the stride is cancelled first, so that its generations still count. */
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
