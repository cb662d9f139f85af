package org.lifeform.engine;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Asks a monitor in mid-stride. If that throws, the stride is cancelled first, so that its generations still count. */
final class Stop implements BooleanSupplier {
    private final Monitor monitor;
    private @Nullable RuntimeException failure;

    Stop(Monitor monitor) {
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

    void passOnFailure() {
        if (failure != null) {
            throw failure;
        }
    }
}
