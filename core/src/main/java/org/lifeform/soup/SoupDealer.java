package org.lifeform.soup;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.lifeform.engine.Monitor;

/** Hands out ranges of soups to threads, and reports their tallies in order, so that a partial total skips no soup. */
public final class SoupDealer {
    private static final long LOOK_MILLIS = 100;
    private static final int MOST_GROWTH = 4;

    private final RangeSearcher searcher;
    private final int threads;
    private final long paceNanos;
    private final BlockingQueue<Done> done = new LinkedBlockingQueue<>();
    private final AtomicLong next = new AtomicLong();
    private volatile boolean stopped;

    private record Done(long first, Supplier<SoupTally> tally) {}

    /** Makes a dealer for one search. The ranges of soups that it hands out each take about {@code pace} to run. */
    public SoupDealer(RangeSearcher searcher, int threads, Duration pace) {
        this.searcher = searcher;
        this.threads = threads;
        this.paceNanos = pace.toNanos();
    }

    /** Searches soups {@code first} to {@code end - 1}, unless cancelled, and passes each tally to {@code taker}. */
    public void deal(long first, long end, Monitor monitor, Consumer<SoupTally> taker) {
        next.set(first);
        Map<Long, Done> early = new HashMap<>();
        try {
            for (int i = 0; i < threads; i++) {
                Thread thread = new Thread(() -> work(end), "lifeform-soups-" + i);
                thread.setDaemon(true);
                thread.start();
            }
            for (long reached = first; reached < end && !monitor.isCancelled(); ) {
                Done range = early.containsKey(reached)
                        ? early.remove(reached)
                        : done.poll(LOOK_MILLIS, TimeUnit.MILLISECONDS);
                if (range != null && range.first != reached) {
                    early.put(range.first, range);
                } else if (range != null) {
                    SoupTally tally = range.tally.get();
                    reached += tally.soups();
                    taker.accept(tally);
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            stopped = true;
        }
    }

    private void work(long end) {
        for (long size = 1; !stopped; ) {
            long wanted = Math.max(1, Math.min(size, (end - next.get()) / threads));
            long first = next.getAndAdd(wanted);
            if (first >= end) {
                return;
            }
            long started = System.nanoTime();
            try {
                SoupTally tally = searcher.search(first, Math.min(wanted, end - first), () -> stopped);
                done.add(new Done(first, () -> tally));
            } catch (Throwable fault) {
                // Spark throws undeclared checked exceptions. An uncaught one would leave the search waiting for ever.
                done.add(new Done(first, () -> ExceptionUtils.rethrow(fault)));
                return;
            }
            double growth = (double) paceNanos / (System.nanoTime() - started);
            size = (long) (wanted * Math.min(MOST_GROWTH, growth));
        }
    }
}
