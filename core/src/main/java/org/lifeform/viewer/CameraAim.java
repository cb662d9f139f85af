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

/** The camera, which any thread may move, and its aiming, which needs the cells and so is the simulation's. */
final class CameraAim {
    /** A fitted pattern on the plane is given this many cells each way to move in, if the screen is large. */
    private static final int LEAST_FIELD = 36;

    private static final int LEAST_FITTED_CELL = 4;

    private final AtomicReference<Camera> camera;
    /** Finding the bulk takes at most one part in so many of the time. */
    private static final int TIME_PER_BULK = 20;

    private static final long LONGEST_UNTRACKED_NANOS = 2_000_000_000;

    /** Following that nobody asked for ends at a zoom too, and not only at a pan. */
    private enum Following {
        OFF,
        UNASKED,
        ASKED
    }

    private volatile Following following = Following.UNASKED;
    private @Nullable Bounds followed;
    private @Nullable BigInteger trackedGeneration;
    private long nextBulk = System.nanoTime();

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
        following = following == Following.ASKED ? Following.ASKED : Following.OFF;
        move(zoom);
    }

    boolean isFollowing() {
        return following != Following.OFF;
    }

    void toggleFollowing() {
        following = isFollowing() ? Following.OFF : Following.ASKED;
        trackedGeneration = null;
        followed = null;
    }

    /** Shows the whole board, or on the plane the bulk of the cells, and keeps them in view from now on. */
    void fit(Universe universe) {
        Board board = universe.board();
        Bounds cells = board.isBounded()
                ? Bounds.of(0, 0, board.width(), board.height())
                : MainBody.of(universe.snapshot()).orElse(Bounds.of(0, 0, 1, 1));
        move(old -> old.fitted(cells, board.isBounded() ? Integer.MAX_VALUE : largestCellOnPlane(old)));
        following = isFollowing() ? following : Following.UNASKED;
        trackedGeneration = universe.generation();
        followed = null;
    }

    /** Keeps the board, or the cells, in view as the screen changes size, unless the user has moved the camera. */
    void afterResize(Universe universe) {
        if (following == Following.UNASKED && universe.board().isBounded()) {
            fit(universe);
        }
        trackedGeneration = null;
    }

    private int largestCellOnPlane(Camera old) {
        return Math.max(LEAST_FITTED_CELL, Math.min(old.width(), old.height()) / LEAST_FIELD);
    }

    /**
     * If following, keeps the cells in view as they run, but holds still while they are drawn. It zooms out as they spread,
     * unless the user has zoomed in on them. {@code atRest} is for the last scene of a run, which has to be right.
     */
    void track(Universe universe, boolean atRest) {
        if (!isFollowing()
                || universe.generation().equals(trackedGeneration)
                || (following == Following.UNASKED && universe.board().isBounded())) {
            return;
        }
        long now = System.nanoTime();
        if (!atRest && now - nextBulk < 0) {
            return;
        }
        Optional<Bounds> cells = universe.bounds();
        if (cells.isPresent() && !camera().hasRoomFor(cells.get())) {
            cells = MainBody.of(universe.snapshot());
        }
        Bounds before = followed;
        if (following == Following.UNASKED) {
            cells.ifPresent(bulk -> move(old -> old.widenedFor(bulk).keepingInView(bulk)));
        } else {
            cells.ifPresent(bulk -> move(
                    old -> (before == null || old.hasRoomFor(before) ? old.widenedFor(bulk) : old).following(bulk)));
        }
        followed = cells.orElse(null);
        trackedGeneration = universe.generation();
        nextBulk = now + Math.min(LONGEST_UNTRACKED_NANOS, TIME_PER_BULK * (System.nanoTime() - now));
    }
}
