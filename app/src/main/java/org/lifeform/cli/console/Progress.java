package org.lifeform.cli.console;

import java.math.BigInteger;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DefaultProgressBarRenderer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import me.tongfei.progressbar.ProgressState;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.terminal.Terminals;
import org.lifeform.text.Figures;

/** Watches a long job: it notices Ctrl-C, and after a second shows a progress bar if standard error is a terminal. */
public final class Progress implements Monitor, AutoCloseable {
    private static final Duration DELAY = Duration.ofSeconds(1);
    private static final int REDRAW_MILLIS = 200;

    /** The columns that the progress bar leaves free for the cursor, and for the ^C that a terminal echoes. */
    private static final int MARGIN = 3;

    /** The stepping between two population counts lasts at least this many times as long as one count takes. */
    private static final int STEPPING_PER_COUNTING = 30;

    private final Interruption interruption;
    private final BigInteger first;
    private final BigInteger all;

    /** The progress bar counts in a long, so it shows a very long run in units of 2^shift generations. */
    private final int shift;

    private volatile @Nullable ProgressBar bar;
    private long nextCount = System.nanoTime();
    private boolean closed;
    private int drawnLength;

    /** Watches a job that counts from {@code first} to {@code last}. Ctrl-C waits for a job with work to save. */
    public Progress(String unit, BigInteger first, BigInteger last, boolean hasWorkToSave) {
        this.interruption = new Interruption(hasWorkToSave);
        this.first = first;
        this.all = last.subtract(first);
        this.shift = Math.max(0, all.bitLength() - 50);

        CompletableFuture.delayedExecutor(DELAY.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> Terminals.widthOfStandardError().ifPresent(width -> open(unit, width)));
    }

    private synchronized void open(String unit, int width) {
        if (!closed) {
            bar = ProgressBar.builder()
                    .setTaskName(unit)
                    .setInitialMax(all.shiftRight(shift).longValue())
                    .startsFrom(0, DELAY)
                    .setRenderer(new ShortLine())
                    .continuousUpdate()
                    .setUpdateIntervalMillis(REDRAW_MILLIS)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, width - MARGIN))
                    .build();
        }
    }

    /** Draws a short progress bar: it leaves out the total, and any estimate of 1,000 hours or more remaining. */
    private final class ShortLine extends DefaultProgressBarRenderer {
        ShortLine() {
            super(ProgressBarStyle.ASCII, "", 1, true, null, ChronoUnit.SECONDS, true, state -> {
                double hours = state.getTotalElapsed().toMillis() / 3.6e6 * (1 / state.getNormalizedProgress() - 1);
                return hours < 1000 ? Optional.of(Duration.ofSeconds((long) (hours * 3600))) : Optional.empty();
            });
        }

        @Override
        protected String speed(ProgressState state) {
            double seconds = state.getTotalElapsed().toMillis() / 1e3;
            return Figures.rate(Math.scalb(state.getCurrent() / seconds, shift)) + "/s";
        }

        @Override
        protected String ratio(ProgressState state) {
            return Figures.of(first.add(BigInteger.valueOf(state.getCurrent()).shiftLeft(shift)));
        }
    }

    @Override
    public boolean isCancelled() {
        return interruption.isRequested();
    }

    @Override
    public void progress(Universe universe) {
        long now = System.nanoTime();
        if (bar != null && now - nextCount >= 0) {
            report(universe.generation(), "pop " + Figures.of(universe.population()));
            nextCount = now + Math.max(REDRAW_MILLIS * 500_000L, (System.nanoTime() - now) * STEPPING_PER_COUNTING);
        }
    }

    public void report(BigInteger reached, String remark) {
        ProgressBar shown = bar;
        if (shown != null) {
            shown.stepTo(reached.subtract(first).min(all).shiftRight(shift).longValue())
                    .setExtraMessage(" " + remark);
        }
    }

    /** Erases the progress bar and then prints to standard output, since both may be on the same terminal. */
    public synchronized void print(String text) {
        erase();
        System.out.print(text);
        System.out.flush();
    }

    private synchronized void draw(String line) {
        if (!closed) {
            drawnLength = line.length();
            System.err.print("\r" + line);
        }
    }

    private void erase() {
        if (drawnLength > 0) {
            System.err.print("\r" + " ".repeat(drawnLength + MARGIN - 1) + "\r");
            drawnLength = 0;
        }
    }

    /** Erases the progress bar and stops drawing it, so that messages can follow. */
    public synchronized void hide() {
        closed = true;
        erase();
    }

    @Override
    public void close() {
        hide();
        interruption.close();
    }
}
