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
    private final EngineOptions options;
    private EngineKind engine;

    /** Hears nothing of progress, which would jump about as the search goes back and forth. */
    private final Monitor quiet;

    public Stepper(EngineOptions options, Monitor monitor) {
        this.options = options;
        this.engine = options.engine();
        this.quiet = () -> monitor.isCancelled();
    }

    public Universe start(Pattern pattern) {
        return Universe.of(pattern, options.withEngine(engine));
    }

    /** Starts later universes in this engine, unless the caller asked for one. Tells whether that is a change. */
    public boolean prefer(EngineKind other) {
        EngineKind before = engine;
        engine = options.engine() == EngineKind.AUTO ? other : engine;
        return engine != before;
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
