package org.lifeform.viewer;

import java.math.BigInteger;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import org.lifeform.engine.EngineOptions;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.history.Area;
import org.lifeform.viewer.history.Timeline;

/** A simulation on its own thread, with a screen that only remembers. */
public final class RunningGame implements Simulation.Screen, AutoCloseable {
    final Game game;
    public final Simulation simulation;
    final List<String> notices = new CopyOnWriteArrayList<>();
    final Queue<BigInteger> generationsShown = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Void> running;
    private volatile Scene scene;

    public RunningGame(Pattern pattern, Playback playback) {
        this(pattern, playback, EngineOptions.defaults());
    }

    RunningGame(Pattern pattern, Playback playback, EngineOptions options) {
        game = new Game(pattern, (unused, ignored) -> {}, options);
        simulation = new Simulation(game, playback, Camera.of(List.of(1, 4)).resized(400, 400), this);
        running = CompletableFuture.runAsync(simulation::run, job -> new Thread(job).start());
    }

    @Override
    public void show(Scene next) {
        generationsShown.add(next.generation());
        scene = next;
    }

    @Override
    public void tell(String notice) {
        notices.add(notice);
    }

    public Scene await(Predicate<Scene> condition) {
        return Eventually.see("the scene", () -> scene, condition);
    }

    /** Waits until it has obeyed all commands so far, and stands at a generation. */
    public Scene awaitRestAt(long generation) {
        ask(timeline -> true);
        Scene earlier = scene;
        simulation.ask(timeline -> {});
        return await(now ->
                now != earlier && !now.motion().isRunning() && now.generation().longValue() == generation);
    }

    public <T> T ask(Function<Timeline, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        simulation.ask(timeline -> answer.complete(question.apply(timeline)));
        return answer.orTimeout(60, TimeUnit.SECONDS).join();
    }

    String cells() {
        return picture(ask(Timeline::snapshot));
    }

    /** The corner of the live cells, and their rows, as in {@code 3,4 .O/OO}. */
    static String picture(Pattern pattern) {
        if (pattern.bounds().isEmpty()) {
            return "";
        }
        Area area = Area.of(pattern.bounds().orElseThrow());
        StringBuilder text = new StringBuilder(area.x() + "," + area.y());
        for (long y = 0; y < area.height(); y++) {
            text.append(y == 0 ? ' ' : '/');
            for (long x = 0; x < area.width(); x++) {
                text.append(".O23456789".charAt(pattern.get(area.x() + x, area.y() + y)));
            }
        }
        return text.toString();
    }

    @Override
    public void close() {
        simulation.close();
        running.orTimeout(60, TimeUnit.SECONDS).join();
    }
}
