package org.lifeform.bench.window;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.lifeform.format.Patterns;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.game.UserInterface;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Speed;
import org.lifeform.window.file.StateFolder;

/**
 * Plays two large patterns in the real window, with a board of 1920 by 1080 pixels, and measures the new generations
 * painted each second and the time from choosing Pause until the paused board is painted. The one optional argument is
 * the folder of Golly's patterns. The exit status is 1 if a target is missed.
 */
public final class WindowBenchmark {
    private static final int LEAST_FRAMES_PER_SECOND = 30;
    private static final int MOST_PAUSE_MILLIS = 100;
    private static final int WARM_UP_MILLIS = 3000;
    private static final int MEASURED_MILLIS = 4000;
    private static final int PAUSES = 10;

    private boolean met = true;

    private WindowBenchmark() {}

    public static void main(String[] arguments) throws InterruptedException {
        Path galaxy = Path.of(arguments.length > 0 ? arguments[0] : "/usr/share/golly/Patterns")
                .resolve("HashLife/metapixel-galaxy.mc.gz");
        System.setProperty(StateFolder.PROPERTY, "target/window-state");
        WindowBenchmark benchmark = new WindowBenchmark();
        System.out.println(
                "| Pattern | Zoom | Speed | Frames a second | Generations a second | Slowest pause | Targets |");
        System.out.println("|---|---|---|---|---|---|---|");
        benchmark.measure("soup 4096x4096", Pattern.random(Rule.LIFE, Board.withDeadEdges(4096, 4096), 0.5, 1));
        if (Files.exists(galaxy)) {
            benchmark.measure("metapixel-galaxy", Patterns.read(galaxy));
        } else {
            System.out.println("Missing: " + galaxy);
            benchmark.met = false;
        }
        System.exit(benchmark.met ? 0 : 1);
    }

    private void measure(String name, Pattern pattern) throws InterruptedException {
        Game game = new Game(pattern, UserInterface.named("Graphic"));
        CompletableFuture<Void> playing = CompletableFuture.runAsync(
                () -> game.play(Playback.of(BigInteger.ZERO)), job -> new Thread(job).start());
        Remote window = new Remote(playing);
        window.resizeBoard(1920, 1080);
        for (Speed speed : new Speed[] {Speed.USUAL.plus(3), Speed.EXPONENTIAL.plus(-1), Speed.EXPONENTIAL}) {
            measure(name, window, speed);
        }
        while (window.shrink() > 0) {
            window.zoomIn();
        }
        measure(name, window, Speed.USUAL.plus(3));
        window.choose("Close");
        playing.join();
    }

    private void measure(String name, Remote window, Speed speed) throws InterruptedException {
        window.choose("Reset");
        window.setSpeed(speed);
        window.playOrPause(true);
        Thread.sleep(WARM_UP_MILLIS);
        Remote.Tally before = window.tally();
        Thread.sleep(MEASURED_MILLIS);
        Remote.Tally after = window.tally();
        double seconds = (after.nanos() - before.nanos()) / 1e9;
        double frames = (after.frames() - before.frames()) / seconds;
        double slowest = window.playOrPause(false);
        for (int pause = 1; pause < PAUSES; pause++) {
            window.playOrPause(true);
            // The interval varies, so that Pause is chosen at different moments within a frame.
            Thread.sleep(100 + 7L * pause);
            slowest = Math.max(slowest, window.playOrPause(false));
        }
        boolean rowMet = frames >= LEAST_FRAMES_PER_SECOND && slowest <= MOST_PAUSE_MILLIS;
        met &= rowMet;
        System.out.printf(
                Locale.ROOT,
                "| %s | 1:%d | %s | %.0f | %,.0f | %.0f ms | %s |%n",
                name,
                1 << window.shrink(),
                speed,
                frames,
                after.generation().subtract(before.generation()).doubleValue() / seconds,
                slowest,
                rowMet ? "met" : "missed");
    }
}
