package org.lifeform.window;

import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.lifeform.viewer.Futures;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.history.Timeline;

/** Runs slow work away from Swing's event thread, and passes the result back to the event thread. */
public final class Background {
    public static final Executor THREADS = job -> thread(job).start();

    private Background() {}

    /** Returns a daemon thread, which does not keep the program running. */
    public static Thread thread(Runnable job) {
        Thread thread = new Thread(job, "lifeform-background");
        thread.setDaemon(true);
        return thread;
    }

    /**
     * Runs a job on a new thread. Then, on the event thread, {@code done} gets its result, or {@code refused} gets a
     * sentence that says why it failed.
     */
    public static <T> void run(Supplier<T> job, Consumer<T> done, Consumer<String> refused) {
        THREADS.execute(() -> {
            try {
                T result = job.get();
                EventQueue.invokeLater(() -> done.accept(result));
            } catch (RuntimeException | Error fault) {
                String sentence = Wording.sentence(fault);
                EventQueue.invokeLater(() -> refused.accept(sentence));
            }
        });
    }

    /**
     * Asks a question about the current tab on the simulation's thread, and passes the answer to {@code done} on
     * Swing's event thread.
     */
    public static <T> void ask(Simulation simulation, Function<Timeline, T> question, Consumer<T> done) {
        simulation.ask(timeline -> {
            T answer = question.apply(timeline);
            EventQueue.invokeLater(() -> done.accept(answer));
        });
    }

    /** Runs a job on the event thread, and waits for its result. */
    public static <T> T onEventThread(Supplier<T> job) {
        return EventQueue.isDispatchThread()
                ? job.get()
                : Futures.await(CompletableFuture.supplyAsync(job, EventQueue::invokeLater));
    }
}
