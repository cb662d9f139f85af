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

/** Keeps slow work off the event thread, and brings its result back there. */
public final class Background {
    public static final Executor THREADS = job -> thread(job).start();

    private Background() {}

    /** A thread that keeps no program alive. */
    public static Thread thread(Runnable job) {
        Thread thread = new Thread(job, "lifeform-background");
        thread.setDaemon(true);
        return thread;
    }

    /** Does a job on a thread of its own. A refusal, or any fault, comes back as a sentence. */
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

    /** Reads the timeline on the simulation's thread. */
    public static <T> void ask(Simulation simulation, Function<Timeline, T> question, Consumer<T> done) {
        simulation.ask(timeline -> {
            T answer = question.apply(timeline);
            EventQueue.invokeLater(() -> done.accept(answer));
        });
    }

    /** Waits for the event thread to do a job. */
    public static <T> T onEventThread(Supplier<T> job) {
        return EventQueue.isDispatchThread()
                ? job.get()
                : Futures.await(CompletableFuture.supplyAsync(job, EventQueue::invokeLater));
    }
}
