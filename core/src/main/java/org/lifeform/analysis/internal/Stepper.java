package org.lifeform.analysis.internal;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Pattern;

/** Runs patterns for an analysis. Its methods throw a {@link CancellationException} when the user cancels. */
public final class Stepper {
    private final Monitor monitor;
    private final EngineOptions asked;
    private EngineOptions options;

    public Stepper(EngineOptions options, Monitor monitor) {
        this.monitor = monitor;
        this.asked = options;
        this.options = options;
    }

    public EngineOptions asked() {
        return asked;
    }

    /** Returns a stepper for a side analysis, which can be cancelled with this one but reports no progress. */
    public Stepper quiet() {
        return new Stepper(asked, () -> monitor.isCancelled());
    }

    public Universe start(Pattern pattern) {
        return Universe.of(pattern, options);
    }

    /** Sets the engine options for patterns that are run from now on, and returns true if the engine has changed. */
    public boolean use(EngineOptions other) {
        boolean changes = other.engine() != options.engine();
        options = other;
        return changes;
    }

    /** Starts running a pattern on an automatically chosen engine, as the main search's engine may not suit it. */
    public Universe startAuto(Pattern pattern) {
        return Universe.of(pattern, options.withEngine(EngineKind.AUTO));
    }

    /** Advances a pattern without reporting its generation as progress, since an analysis also goes back in time. */
    public void advance(Universe universe, long generations) {
        if (!universe.advance(BigInteger.valueOf(generations), () -> monitor.isCancelled())) {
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

    public void reportProgress(Universe universe) {
        monitor.progress(universe);
    }

    public void checkCancelled() {
        if (monitor.isCancelled()) {
            throw new CancellationException();
        }
    }
}
