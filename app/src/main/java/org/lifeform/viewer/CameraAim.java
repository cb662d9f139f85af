package org.lifeform.viewer;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;

/** The camera, which any thread may move, and its aiming, which needs the cells and so is the simulation's. */
final class CameraAim {
    /** A fitted pattern on the plane is given this many cells each way to move in, if the screen is large. */
    private static final int LEAST_FIELD = 36;

    private static final int LEAST_FITTED_CELL = 4;

    private final AtomicReference<Camera> camera;
    private volatile boolean following;
    private @Nullable Bounds followed;

    CameraAim(Camera camera) {
        this.camera = new AtomicReference<>(camera);
    }

    Camera camera() {
        return Objects.requireNonNull(camera.get());
    }

    void move(UnaryOperator<Camera> move) {
        camera.updateAndGet(move);
    }

    boolean isFollowing() {
        return following;
    }

    void follow(boolean on) {
        following = on;
    }

    /** Shows the whole board, or on the plane the live cells. */
    void fit(Universe universe) {
        Board board = universe.board();
        Bounds cells = board.isBounded()
                ? Bounds.of(0, 0, board.width(), board.height())
                : universe.bounds().orElse(Bounds.of(0, 0, 1, 1));
        move(old -> old.fitted(cells, board.isBounded() ? Integer.MAX_VALUE : largestCellOnPlane(old)));
    }

    private int largestCellOnPlane(Camera old) {
        return Math.max(LEAST_FITTED_CELL, Math.min(old.width(), old.height()) / LEAST_FIELD);
    }

    /** If following, keeps the live cells in view; it zooms out as they spread, unless the user has zoomed in on them. */
    void track(Universe universe) {
        Optional<Bounds> live = following ? universe.bounds() : Optional.empty();
        Bounds before = followed;
        live.ifPresent(cells ->
                move(old -> (before == null || old.hasRoomFor(before) ? old.widenedFor(cells) : old).following(cells)));
        followed = live.orElse(null);
    }
}
