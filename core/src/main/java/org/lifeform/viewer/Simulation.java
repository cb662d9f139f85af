package org.lifeform.viewer;

import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.pattern.Board;
import org.lifeform.picture.Colouring;
import org.lifeform.picture.paint.View;
import org.lifeform.picture.paint.VisibleCells;
import org.lifeform.viewer.history.Area;
import org.lifeform.viewer.history.Timeline;

/**
 * Runs a game for a screen. One thread calls {@link #run}, and only that thread touches the game. The other public
 * methods may be called from any thread: each queues a command and returns at once. After every change, the screen is
 * sent a {@link Scene}.
 */
public final class Simulation {
    /**
     * During a jump to a generation, a queued command waits at most this many nanoseconds before stepping is
     * interrupted to run it. That is long enough for a step back to finish. Urgent commands, such as Pause, do not wait
     * at all.
     */
    private static final long LONGEST_WAIT_IN_JUMP = 150_000_000;

    private static final long LONGEST_WAIT_IN_PLAY = 40_000_000;
    private static final long PROGRESS_NANOS = 150_000_000;

    /** Shows a simulation to the user. Both methods are called on the simulation's thread, and must return quickly. */
    public interface Screen {
        void show(Scene scene);

        /** Shows the user a sentence, which holds no control characters. */
        void tell(String notice);
    }

    /** The commands that are waiting to run. This is a deque because TeaVM has no {@code LinkedBlockingQueue}. */
    private final LinkedBlockingDeque<Runnable> commands = new LinkedBlockingDeque<>();

    private final Screen screen;
    private final Documents documents;
    private final AtomicInteger urgentCommands = new AtomicInteger();
    private volatile boolean closed;
    private @Nullable Area picked;
    private boolean countsNeighbours;
    private long shownAt;
    private volatile Scene scene;

    public Simulation(Game game, Playback playback, Camera camera, Screen screen) {
        this.screen = screen;
        this.documents = new Documents(game, playback, camera, screen::tell);
        this.scene = describe();
    }

    /** Returns the scene that was last sent to the screen, without waiting for queued commands. */
    public Scene scene() {
        return scene;
    }

    private Timeline timeline() {
        return documents.front().timeline;
    }

    private Player player() {
        return documents.front().player;
    }

    private CameraAim aim() {
        return documents.front().aim;
    }

    /** Fits the view, starts playing if there is any live cell, and obeys commands until it is closed. */
    public void run() {
        attempt(() -> {
            aim().fit(timeline().universe());
            if (timeline().sample().population().signum() > 0) {
                player().play();
            }
        });
        attempt(this::show);
        try {
            while (!closed) {
                Runnable command = commands.poll(player().nanosToWait(), TimeUnit.NANOSECONDS);
                work(command, Long.MAX_VALUE);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Runs the queued commands, steps the game for up to about {@code mostNanos} nanoseconds, and shows the result. A
     * caller that has no thread to spare for {@link #run}, such as a web page, calls this repeatedly instead.
     *
     * @return the nanoseconds until the next call is due, or {@link Long#MAX_VALUE} if only a command can make one due
     */
    public long takeTurn(long mostNanos) {
        work(commands.poll(), mostNanos);
        return player().nanosToWait();
    }

    /** Carries out the queued commands at once. Only the thread that calls {@link #takeTurn} may call this. */
    public void obeyCommands() {
        obeyFrom(commands.poll());
    }

    private void obeyFrom(@Nullable Runnable first) {
        for (Runnable command = first; command != null; command = commands.poll()) {
            attempt(command);
        }
    }

    private void work(@Nullable Runnable firstCommand, long mostNanos) {
        boolean hadGoal = player().hasGoal();
        obeyFrom(firstCommand);
        if (!hadGoal && player().isInLongJump()) {
            attempt(this::show);
        }
        if (player().nanosToWait() == 0) {
            attempt(() -> player().move(new Interruptions(mostNanos)));
        }
        // A failure to update the screen or to take a checkpoint pauses the game, so the screen is updated again.
        if (!closed
                && urgentCommands.get() == 0
                && !(attempt(this::show) && attempt(() -> timeline().checkpointIfDue()))) {
            attempt(this::show);
        }
    }

    /** Runs a job, and returns false if it failed. A failure pauses the game, and is reported on the screen. */
    private boolean attempt(Runnable job) {
        try {
            job.run();
            return true;
        } catch (LifeException e) {
            player().pause();
            screen.tell(Wording.sentence(e));
        } catch (RuntimeException | VirtualMachineError | AssertionError fault) {
            recoverFrom(fault);
        }
        return false;
    }

    /** Goes back to the user's last drawing after a bug or a lack of memory, which may have left a step half done. */
    private void recoverFrom(Throwable fault) {
        player().pause();
        try {
            timeline().backToDrawing();
        } catch (RuntimeException | VirtualMachineError again) {
            // Even the drawing cannot be loaded. The user can still save it, or switch to another tab.
        }
        screen.tell(Wording.sentence(fault) + " Your drawing is as you left it.");
    }

    private void show() {
        aim().track(timeline().universe(), !player().isRunning());
        scene = describe();
        screen.show(scene);
        shownAt = System.nanoTime();
    }

    private Scene describe() {
        Universe universe = timeline().universe();
        timeline().sample();
        Area cell = picked;
        View view = aim().camera().view();
        return new Scene(
                documents.front(),
                documents.tabs(),
                timeline().start(),
                universe.rule(),
                VisibleCells.of(universe, view.viewport(), timeline().ages()),
                timeline().curve(),
                cell != null && universe.board().contains(cell.x(), cell.y())
                        ? CellExplanation.of(universe, cell.x(), cell.y())
                        : null,
                countsNeighbours ? NeighbourCounts.of(universe, view) : null,
                player().motion(aim().isFollowing()),
                timeline().selection(),
                new Scene.Past(
                        timeline().earliest().compareTo(universe.generation()) < 0,
                        timeline().canUndo(),
                        timeline().canRedo()));
    }

    /** Interrupts stepping when a command is waiting, and shows the progress of a long jump on the screen. */
    private final class Interruptions implements Monitor {
        private final long began = System.nanoTime();
        private final long patience = player().hasGoal() ? LONGEST_WAIT_IN_JUMP : LONGEST_WAIT_IN_PLAY;
        private final long mostNanos;

        Interruptions(long mostNanos) {
            this.mostNanos = mostNanos;
        }

        @Override
        public boolean isCancelled() {
            long spent = System.nanoTime() - began;
            return closed || urgentCommands.get() > 0 || spent > mostNanos || (!commands.isEmpty() && spent > patience);
        }

        @Override
        public void progress(Universe universe) {
            long now = System.nanoTime();
            if (player().hasGoal() && Math.min(now - began, now - shownAt) > PROGRESS_NANOS) {
                timeline().checkpointIfDue();
                show();
            }
        }
    }

    /** Queues an urgent command, for which stepping is broken off at once. */
    private void interrupt(Runnable command) {
        urgentCommands.incrementAndGet();
        commands.add(() -> {
            urgentCommands.decrementAndGet();
            command.run();
        });
    }

    /** Ends the simulation, so that {@link #run} returns. */
    public void close() {
        closed = true;
        commands.add(() -> player().pause());
    }

    public void playOrPause() {
        interrupt(() -> {
            if (player().isRunning()) {
                player().pauseAtEndOfStep();
            } else {
                player().play();
            }
        });
    }

    /** Plays until a generation, or with null until it is paused. */
    public void playUntil(@Nullable BigInteger last) {
        interrupt(() -> player().playUntil(last));
    }

    public void pause() {
        interrupt(() -> player().pause());
    }

    /** Pauses, and makes one step forwards, or backwards if {@code direction} is -1. */
    public void step(int direction) {
        commands.add(() -> player().step(direction));
    }

    public void goTo(BigInteger generation) {
        interrupt(() -> player().goTo(generation));
    }

    /** Jumps to a generation faster than {@link #goTo} does, by taking no points for the population plot on the way. */
    public void leapTo(BigInteger generation) {
        interrupt(() -> player().leapTo(generation));
    }

    public void reset() {
        interrupt(() -> {
            player().pause();
            timeline().reset();
        });
    }

    public void changeSpeed(UnaryOperator<Speed> change) {
        commands.add(() -> player().changeSpeed(change.apply(player().speed())));
    }

    public void changeStepSize(BigInteger generations) {
        commands.add(() -> player().changeStepSize(generations));
    }

    /** Stops a playing game from advancing while the user drags the mouse, or lets it go on again. */
    public void hold(boolean still) {
        interrupt(() -> player().hold(still));
    }

    public void colourBy(Colouring colouring) {
        commands.add(() -> {
            timeline().keepAges(colouring == Colouring.AGE);
            if (colouring == Colouring.AGE) {
                player().learnAges();
            }
        });
    }

    /** Makes every scene explain what will become of the given cell. Null ends that. */
    public void pick(@Nullable Area cell) {
        commands.add(() -> picked = cell);
    }

    public void toggleNeighbourCounts() {
        commands.add(() -> countsNeighbours = !countsNeighbours);
    }

    public Camera camera() {
        return aim().camera();
    }

    /** Changes the size of the camera's view at once. A scene for the new view follows. */
    public void resize(int width, int height) {
        Runnable resize = () -> aim().move(camera -> camera.resized(width, height));
        resize.run();
        // The resize is also queued, because an earlier command may yet bring another tab's camera to the front.
        commands.add(resize);
        commands.add(() -> aim().afterResize(timeline().universe()));
    }

    public void zoom(UnaryOperator<Camera> zoom) {
        aim().zoom(zoom);
        commands.add(() -> {});
    }

    /** Moves the view right by {@code dx} pixels and down by {@code dy}, and stops following the cells. */
    public void pan(int dx, int dy) {
        aim().pan(dx, dy);
        commands.add(() -> {});
    }

    /** Pans as an arrow key does. Each of {@code right} and {@code down} counts eighths of the screen. */
    public void nudge(int right, int down) {
        Camera camera = camera();
        pan(right * Math.max(1, camera.width() / 32) * 4, down * Math.max(1, camera.height() / 32) * 4);
    }

    public void fit() {
        commands.add(() -> aim().fit(timeline().universe()));
    }

    /** Fits the view to the cells. Without a bounded board, a cell is drawn at most {@code largestCell} pixels wide. */
    public void fit(int largestCell) {
        commands.add(() -> aim().fit(timeline().universe(), largestCell));
    }

    public void toggleFollowing() {
        commands.add(() -> aim().toggleFollowing());
    }

    /** Queues a job that opens, closes, switches or reads the tabs. */
    public void withDocuments(Consumer<Documents> job) {
        commands.add(() -> {
            Document before = documents.front();
            job.accept(documents);
            picked = before.equals(documents.front()) ? picked : null;
        });
    }

    /** Queues a job on the tabs and returns its future result. An exception goes to the future, not to the screen. */
    public <T> CompletableFuture<T> call(Function<Documents, T> job) {
        return CompletableFuture.supplyAsync(() -> job.apply(documents), commands::add);
    }

    /** Queues an edit. Play goes on, but any jump is cancelled, and so is any plan to stop at a given generation. */
    public void edit(Consumer<Timeline> edit) {
        interrupt(() -> {
            if (player().hasGoal()) {
                player().pause();
            }
            player().forgetEnd();
            Board before = timeline().universe().board();
            edit.accept(timeline());
            if (!timeline().universe().board().equals(before)) {
                aim().fit(timeline().universe());
            }
        });
    }

    /** Queues a job that reads the timeline and does not change its cells. If the job fails, the screen is told why. */
    public void ask(Consumer<Timeline> question) {
        commands.add(() -> question.accept(timeline()));
    }
}
