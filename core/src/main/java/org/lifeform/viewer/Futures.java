package org.lifeform.viewer;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Waits for another thread's work. */
public final class Futures {
    private Futures() {}

    /** Waits for a future and returns its result. If the work threw an exception, this throws that same exception. */
    public static <T> T await(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException wrapped) {
            throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(wrapped.getCause(), wrapped));
        }
    }
}
