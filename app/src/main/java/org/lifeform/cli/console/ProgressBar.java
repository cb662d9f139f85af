package org.lifeform.cli.console;

import java.math.BigInteger;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import org.lifeform.engine.Universe;

/**
 * Shows a run's progress on standard error, if that is a terminal and the run lasts over a second. It draws from a
 * thread of its own, because one stride of an engine can take much longer.
 */
public final class ProgressBar implements AutoCloseable {
    private static final long DELAY_NANOS = 1_000_000_000;
    private static final long REDRAW_NANOS = 200_000_000;

    /** Columns left for the ^C that a terminal echoes, which must not wrap and is erased with the bar. */
    private static final int ECHO = 2;

    /** Counting a huge board is slow, so this many times as long is left for stepping between two counts. */
    private static final int STEPPING_PER_COUNTING = 30;

    private final BigInteger first;
    private final BigInteger last;
    private final long started = System.nanoTime();
    private volatile boolean wanted = Terminals.mayBeStandardError();
    private long nextCount = started;
    private BigInteger generation;
    private BigInteger population = BigInteger.ZERO;
    private int drawnLength;

    public ProgressBar(Universe universe, BigInteger last) {
        this.first = universe.generation();
        this.last = last;
        this.generation = first;
        update(universe);
        if (wanted) {
            Thread drawer = new Thread(this::keepDrawing, "progress");
            drawer.setDaemon(true);
            drawer.start();
        }
    }

    /** Takes the latest figures, on the thread that steps. */
    public void update(Universe universe) {
        long now = System.nanoTime();
        boolean recount = wanted && now - nextCount >= 0;
        BigInteger counted = recount ? universe.population() : null;
        if (recount) {
            nextCount = now + Math.max(REDRAW_NANOS / 2, (System.nanoTime() - now) * STEPPING_PER_COUNTING);
        }
        synchronized (this) {
            generation = universe.generation();
            population = counted != null ? counted : population;
        }
    }

    /** Prints to standard output, which may be the same terminal, without running into the bar. */
    public synchronized void print(String text) {
        erase();
        System.out.print(text);
        System.out.flush();
    }

    private void keepDrawing() {
        while (System.nanoTime() - started < DELAY_NANOS) {
            LockSupport.parkNanos(started + DELAY_NANOS - System.nanoTime());
        }
        OptionalInt width = wanted ? Terminals.widthOfStandardError() : OptionalInt.empty();
        while (wanted && width.isPresent()) {
            draw(Math.max(1, width.getAsInt() - ECHO));
            LockSupport.parkNanos(REDRAW_NANOS);
        }
        wanted = false;
    }

    private synchronized void draw(int width) {
        if (wanted) {
            double seconds = (System.nanoTime() - started) / 1e9;
            String line = new ProgressLine(first, last, generation, population, seconds).fitted(width);
            drawnLength = Math.max(drawnLength, line.length());
            System.err.print("\r" + line + " ".repeat(drawnLength - line.length()));
            System.err.flush();
        }
    }

    private void erase() {
        if (drawnLength > 0) {
            System.err.print("\r" + " ".repeat(drawnLength + ECHO) + "\r");
            System.err.flush();
            drawnLength = 0;
        }
    }

    @Override
    public synchronized void close() {
        wanted = false;
        erase();
    }
}
