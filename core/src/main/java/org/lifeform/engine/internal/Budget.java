package org.lifeform.engine.internal;

import org.lifeform.LifeException;
import org.lifeform.text.Figures;

/** Makes the error message for an engine that has run out of memory. */
public final class Budget {
    public static final String ADVICE = "; allow more with --memory, or a larger Java heap";

    private Budget() {}

    public static LifeException outgrown(String engine, long memory) {
        return new LifeException(
                        "the pattern has outgrown the " + engine + " engine's memory limit of " + Figures.bytes(memory))
                .advising(ADVICE);
    }
}
