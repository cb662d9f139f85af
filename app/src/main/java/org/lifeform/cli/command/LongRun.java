package org.lifeform.cli.command;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.Interruption;
import org.lifeform.cli.console.ProgressBar;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.engine.internal.Journey;

/** Advances a universe to a generation under a progress bar, until Ctrl-C. */
final class LongRun implements Monitor, AutoCloseable {
    private final Universe universe;
    private final BigInteger last;
    private final Interruption interruption;
    private final ProgressBar bar;

    LongRun(Universe universe, BigInteger last, Interruption interruption) {
        this.universe = universe;
        this.last = last;
        this.interruption = interruption;
        this.bar = new ProgressBar(universe, last);
    }

    /**
     * Runs, and returns the nanoseconds spent on stepping. Given {@code every}, it prints CSV for the first generation,
     * the last, and those at that interval between.
     */
    long run(@Nullable BigInteger every) {
        if (every != null) {
            bar.print(RunSummary.csvHeading(universe.rule()) + RunSummary.csvRow(universe));
        }
        Journey journey = new Journey(this, last);
        long nanos = 0;
        while (!universe.generation().equals(last) && !isCancelled()) {
            BigInteger remaining = last.subtract(universe.generation());
            long before = System.nanoTime();
            boolean arrived = universe.advance(every == null ? remaining : remaining.min(every), journey);
            nanos += System.nanoTime() - before;
            if (arrived && every != null) {
                bar.update(universe);
                bar.print(RunSummary.csvRow(universe));
            }
        }
        return nanos;
    }

    @Override
    public boolean isCancelled() {
        return interruption.isRequested();
    }

    @Override
    public void progress(Universe whole) {
        bar.update(whole);
    }

    @Override
    public void close() {
        bar.close();
    }
}
