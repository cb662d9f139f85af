package org.lifeform.viewer;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.MainBody;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;

/**
 * Holds a tab's camera, and points it at the cells. Any thread may pan or zoom it. The methods that take a universe
 * must be called on the simulation's thread.
 */
final class CameraAim {
    /** Fitting a small pattern on the plane zooms in only so far that at least this many cells are in view each way. */
    private static final int FEWEST_CELLS_IN_VIEW = 36;

    private static final int LEAST_FITTED_CELL = 4;

    private static final int MANY_CELLS = 10_000;

    /** A large pattern with fewer bounding-box cells than this per live cell is taken to have no far-off ships. */
    private static final int ROOM_PER_CELL_IN_CROWD = 100;

    private final AtomicReference<Camera> camera;
    /** While playing, the pause between two searches for the cells to follow is this many times what a search took. */
    private static final int WAIT_FACTOR = 20;

    private static final long LONGEST_UNTRACKED_NANOS = 2_000_000_000;

    /**
     * Whether the camera follows the cells. Automatic following ends when the user pans or zooms. Following that the
     * user has switched on ends only when they pan.
     */
    private enum Following {
        OFF,
        AUTOMATIC,
        SWITCHED_ON
    }

    private volatile Following following = Following.AUTOMATIC;
    private @Nullable Bounds followed;
    private @Nullable BigInteger trackedGeneration;
    private long nextTracking = System.nanoTime();

    CameraAim(Camera camera) {
        this.camera = new AtomicReference<>(camera);
    }

    Camera camera() {
        return Objects.requireNonNull(camera.get());
    }

    void move(UnaryOperator<Camera> move) {
        camera.updateAndGet(move);
    }

    void pan(int dx, int dy) {
        following = Following.OFF;
        move(old -> old.panned(dx, dy));
    }

    void zoom(UnaryOperator<Camera> zoom) {
        following = following == Following.SWITCHED_ON ? Following.SWITCHED_ON : Following.OFF;
        move(zoom);
    }

    boolean isFollowing() {
        return following != Following.OFF;
    }

    void toggleFollowing() {
        following = isFollowing() ? Following.OFF : Following.SWITCHED_ON;
        trackedGeneration = null;
        followed = null;
    }

    /** Shows the whole board, or on the plane all cells but escaping spaceships, and keeps them in view from now on. */
    void fit(Universe universe) {
        int shorterSide = Math.min(camera().width(), camera().height());
        fit(universe, Math.max(LEAST_FITTED_CELL, shorterSide / FEWEST_CELLS_IN_VIEW));
    }

    /** Fits the view as {@link #fit(Universe)} does. On the plane, a cell gets at most {@code largestCell} pixels. */
    void fit(Universe universe, int largestCell) {
        Board board = universe.board();
        Bounds cells = board.isBounded()
                ? Bounds.of(0, 0, board.width(), board.height())
                : mainBody(universe).orElse(Bounds.of(0, 0, 1, 1));
        move(old -> old.fitted(cells, board.isBounded() ? Integer.MAX_VALUE : largestCell));
        following = isFollowing() ? following : Following.AUTOMATIC;
        trackedGeneration = universe.generation();
        followed = null;
    }

    /** Keeps the board, or the cells, in view as the screen changes size, unless the user has moved the camera. */
    void afterResize(Universe universe) {
        if (following == Following.AUTOMATIC && universe.board().isBounded()) {
            fit(universe);
        }
        trackedGeneration = null;
    }

    /**
     * Moves a following camera to keep the cells in view, and zooms out as they spread unless the user has zoomed in on
     * a part. The camera moves only in a new generation, so it holds still while the user draws. During play some moves
     * are skipped to save time, but never when {@code atRest} says that the game is paused.
     */
    void track(Universe universe, boolean atRest) {
        if (!isFollowing()
                || universe.generation().equals(trackedGeneration)
                || (following == Following.AUTOMATIC && universe.board().isBounded())) {
            return;
        }
        long now = System.nanoTime();
        if (!atRest && now - nextTracking < 0) {
            return;
        }
        Optional<Bounds> cells = universe.bounds();
        if (cells.isPresent() && !camera().hasRoomFor(cells.get())) {
            cells = mainBody(universe);
        }
        Bounds before = followed;
        if (following == Following.AUTOMATIC) {
            cells.ifPresent(body -> move(old -> old.widenedFor(body).keepingInView(body)));
        } else {
            cells.ifPresent(body -> move(
                    old -> (before == null || old.hasRoomFor(before) ? old.widenedFor(body) : old).following(body)));
        }
        followed = cells.orElse(null);
        trackedGeneration = universe.generation();
        nextTracking = now + Math.min(LONGEST_UNTRACKED_NANOS, WAIT_FACTOR * (System.nanoTime() - now));
    }

    /** Returns the bounds of the cells without escaping spaceships. A large, dense pattern is taken to have none. */
    private static Optional<Bounds> mainBody(Universe universe) {
        double population = universe.population().doubleValue();
        return universe.bounds()
                .filter(box -> population > MANY_CELLS
                        && box.width().multiply(box.height()).doubleValue() < ROOM_PER_CELL_IN_CROWD * population)
                .or(() -> MainBody.of(universe.snapshot()));
    }
}
