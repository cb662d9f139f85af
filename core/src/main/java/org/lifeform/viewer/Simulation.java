package org.lifeform.viewer;

import java.math.BigInteger;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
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
 * Runs a game for a screen. One thread calls {@link #run}, and alone touches the game; every other method may be called
 * from any thread, queues a command and returns at once. The screen is sent a {@link Scene} after each change.
 */
public final class Simulation {
    /** How long stepping may keep a command waiting, unless that is to stop. A step back should be done by then. */
    private static final long PATIENCE_ON_THE_WAY = 150_000_000;

    private static final long PATIENCE_IN_PLAY = 40_000_000;
    private static final long PROGRESS_NANOS = 150_000_000;

    /** Both methods are called on the simulation's thread, and must be quick. */
    public interface Screen {
        void show(Scene scene);

        /** Passes on a sentence for the user, which holds no control characters. */
        void tell(String notice);
    }

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final Screen screen;
    private final Documents documents;
    private final AtomicInteger urgentCommands = new AtomicInteger();
    private volatile boolean closed;
    private @Nullable Area picked;
    private boolean countsNeighbours;
    private long shownAt;

    public Simulation(Game game, Playback playback, Camera camera, Screen screen) {
        this.screen = screen;
        this.documents = new Documents(game, playback, camera, screen::tell);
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
     * Does one round of what {@link #run} does, for a caller that cannot wait on a thread, such as a web page. Stepping is
     * broken off after about {@code mostNanos}.
     *
     * @return the nanoseconds until the next round is due, or {@link Long#MAX_VALUE} if only a command can make one due
     */
    public long takeTurn(long mostNanos) {
        work(commands.poll(), mostNanos);
        return player().nanosToWait();
    }

    /** Carries out the queued commands now. It is for the caller of {@link #takeTurn}. */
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
        if (!hadGoal && player().isOnLongWay()) {
            attempt(this::show);
        }
        if (player().nanosToWait() == 0) {
            attempt(() -> player().move(new Interruptions(mostNanos)));
        }
        // A fault pauses the game, and that has to be shown.
        if (!closed
                && urgentCommands.get() == 0
                && !(attempt(this::show) && attempt(() -> timeline().checkpointIfDue()))) {
            attempt(this::show);
        }
    }

    /** Tells whether it went well. */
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

    /** The engine may have been left in the middle of a step, but the drawing is never changed in place. */
    private void recoverFrom(Throwable fault) {
        player().pause();
        try {
            timeline().backToDrawing();
        } catch (RuntimeException | VirtualMachineError again) {
            // The drawing can still be saved, or left for another tab.
        }
        screen.tell(Wording.sentence(fault) + " Your drawing is as you left it.");
    }

    private void show() {
        Universe universe = timeline().universe();
        timeline().sample();
        aim().track(universe, !player().isRunning());
        Area cell = picked;
        View view = aim().camera().view();
        screen.show(new Scene(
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
                        timeline().canRedo())));
        shownAt = System.nanoTime();
    }

    /** Breaks off stepping for a waiting command, and shows the way to a distant goal. */
    private final class Interruptions implements Monitor {
        private final long began = System.nanoTime();
        private final long patience = player().hasGoal() ? PATIENCE_ON_THE_WAY : PATIENCE_IN_PLAY;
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

    /** Queues a command for which stepping is broken off at once. */
    private void interrupt(Runnable command) {
        urgentCommands.incrementAndGet();
        commands.add(() -> {
            urgentCommands.decrementAndGet();
            command.run();
        });
    }

    /** Makes {@link #run} return. */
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

    /** Pauses, and goes one generation on, or back for -1. */
    public void step(int direction) {
        commands.add(() -> player().step(direction));
    }

    public void goTo(BigInteger generation) {
        interrupt(() -> player().goTo(generation));
    }

    /** Does as {@link #goTo}, but faster, since it takes no points for the population plot on its way. */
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

    /** Holds a playing game still, or lets it go on. */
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

    /** Asks for the fate of an area's first cell in every scene, or with null for none. */
    public void pick(@Nullable Area cell) {
        commands.add(() -> picked = cell);
    }

    public void toggleNeighbourCounts() {
        commands.add(() -> countsNeighbours = !countsNeighbours);
    }

    public Camera camera() {
        return aim().camera();
    }

    /** Gives the screen another size at once; a scene for the new view follows, as after any move of the camera. */
    public void resize(int width, int height) {
        Runnable resize = () -> aim().move(camera -> camera.resized(width, height));
        resize.run();
        // Again in turn, in case another document is on its way to the front.
        commands.add(resize);
        commands.add(() -> aim().afterResize(timeline().universe()));
    }

    public void zoom(UnaryOperator<Camera> zoom) {
        aim().zoom(zoom);
        commands.add(() -> {});
    }

    /** Looks so many pixels further right and down, and stops following. */
    public void pan(int dx, int dy) {
        aim().pan(dx, dy);
        commands.add(() -> {});
    }

    /** Pans as an arrow key does, by an eighth of the screen for each 1. */
    public void nudge(int right, int down) {
        Camera camera = camera();
        pan(right * Math.max(1, camera.width() / 32) * 4, down * Math.max(1, camera.height() / 32) * 4);
    }

    public void fit() {
        commands.add(() -> aim().fit(timeline().universe()));
    }

    public void toggleFollowing() {
        commands.add(() -> aim().toggleFollowing());
    }

    /** Opens, closes, switches or reads the documents. */
    public void withDocuments(Consumer<Documents> job) {
        commands.add(() -> {
            Document before = documents.front();
            job.accept(documents);
            picked = before.equals(documents.front()) ? picked : null;
        });
    }

    /** As {@link #withDocuments}, for a job whose result or refusal is wanted by the caller and not by the screen. */
    public <T> CompletableFuture<T> call(Function<Documents, T> job) {
        return CompletableFuture.supplyAsync(() -> job.apply(documents), commands::add);
    }

    /** Changes the cells. A playing game goes on, but no longer to an end or a goal that was set for the old cells. */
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

    /** Reads the timeline, without changing its cells. If that is refused, the screen is told why. */
    public void ask(Consumer<Timeline> question) {
        commands.add(() -> question.accept(timeline()));
    }
}
