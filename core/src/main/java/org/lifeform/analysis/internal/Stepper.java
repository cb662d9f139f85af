package org.lifeform.analysis.internal;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Pattern;

/** Steps universes for one identification. When its monitor cancels, it throws {@link CancellationException}. */
public final class Stepper {
    private EngineOptions options;

    /** Hears nothing of progress, which would jump about as the search goes back and forth. */
    private final Monitor quiet;

    public Stepper(EngineOptions options, Monitor monitor) {
        this.options = options;
        this.quiet = () -> monitor.isCancelled();
    }

    public Universe start(Pattern pattern) {
        return Universe.of(pattern, options);
    }

    /** Starts later universes with other options. Tells whether that changes the engine. */
    public boolean use(EngineOptions other) {
        boolean changes = other.engine() != options.engine();
        options = other;
        return changes;
    }

    /** Starts a single object, whose rule and board the engine that was asked for may not suit. */
    public Universe startObject(Pattern pattern) {
        return Universe.of(pattern, options.withEngine(EngineKind.AUTO));
    }

    public void advance(Universe universe, long generations) {
        if (!universe.advance(BigInteger.valueOf(generations), quiet)) {
            throw new CancellationException();
        }
    }

    public Pattern after(Pattern pattern, long generations) {
        if (generations == 0) {
            return pattern;
        }
        try (Universe universe = start(pattern)) {
            advance(universe, generations);
            return universe.snapshot();
        }
    }

    public void checkCancelled() {
        if (quiet.isCancelled()) {
            throw new CancellationException();
        }
    }
}
