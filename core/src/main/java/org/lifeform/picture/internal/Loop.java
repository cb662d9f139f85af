package org.lifeform.picture.internal;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.GrowthKind;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identifier;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.picture.Scale;
import org.lifeform.picture.paint.View;

/**
 * One period of an animation that ends as it began.
 *
 * @param first the first frame: the pattern itself, or for a gun, a generation whose spaceships reach the picture's
 *     edge
 * @param dx how far the view moves to the right in a period, to follow a spaceship
 * @param dy how far the view moves down in a period
 * @param cells the rectangle that the first frame must show
 */
record Loop(Pattern first, int period, long dx, long dy, Bounds cells) {
    private static final int LONGEST_PERIOD = 1000;
    private static final int LARGEST_SIDE = 512;

    /** A pattern is followed for this many generations, which is enough to find a gun of the longest period. */
    private static final int SEARCH_LIMIT = 4096;

    /** The picture of a gun reaches this many cells beyond it, to show the spaceships that it fires. */
    private static final int STREAM = 10;

    /** A gun's first spaceships are allowed this many generations to reach the edge of the picture. */
    private static final int LONGEST_LEAD_IN = 256;

    /** Returns the loop of a still life, an oscillator, a spaceship or a gun, or null if the pattern has none. */
    static @Nullable Loop of(Pattern pattern, PictureOptions options) {
        Bounds box = pattern.occupiedBounds().orElse(null);
        if (box == null || box.width().max(box.height()).doubleValue() > LARGEST_SIDE) {
            return null;
        }
        Identification answer =
                Identifier.identify(pattern, SEARCH_LIMIT, options.engine, () -> options.monitor.isCancelled());
        long period = answer.period().orElse(Long.MAX_VALUE);
        if (period > LONGEST_PERIOD) {
            return null;
        }
        boolean viewIsFree = options.view == null && pattern.board().isPlane();
        if (answer.growsAs().equals(Optional.of(GrowthKind.GUN))) {
            return viewIsFree ? ofGun(pattern, (int) period, options) : null;
        }
        // If the view cannot move, a spaceship's animation loops only when it has gone all the way round its board.
        long dx = viewIsFree ? answer.dx().orElse(0) : 0;
        long dy = viewIsFree ? answer.dy().orElse(0) : 0;
        boolean repeats = answer.settlesAt().equals(Optional.of(pattern.generation()));
        return repeats ? ofRepeat(pattern, period, dx, dy, box, options) : null;
    }

    /** Runs whole periods until the pattern is back, and finds the rectangle that holds every frame as the view follows it. */
    private static @Nullable Loop ofRepeat(
            Pattern pattern, long period, long dx, long dy, Bounds box, PictureOptions options) {
        Bounds shown = box;
        try (Universe universe = Universe.of(pattern, options.engine)) {
            for (int time = 1; time <= LONGEST_PERIOD && universe.advance(BigInteger.ONE, options.monitor); time++) {
                Pattern inView = universe.snapshot().moved(-dx * time / period, -dy * time / period);
                if (time % period == 0 && inView.equals(pattern)) {
                    return new Loop(pattern, time, dx, dy, shown);
                }
                shown = shown.union(inView.occupiedBounds().orElse(box));
            }
        }
        return null;
    }

    /** Runs a gun until the picture is the same from one period to the next, and returns the loop that starts there. */
    private static @Nullable Loop ofGun(Pattern gun, int period, PictureOptions options) {
        Bounds shown = gun.moved(-STREAM, -STREAM)
                .plus(gun.moved(STREAM, STREAM))
                .occupiedBounds()
                .orElseThrow();
        Viewport inSight = Framing.around(Optional.of(shown), new Scale(1, 0)).viewport();
        try (Universe universe = Universe.of(gun, options.engine)) {
            for (int time = 0; time <= LONGEST_LEAD_IN + 2 * period; time += period) {
                Pattern before = universe.snapshot();
                universe.advance(period);
                if (Arrays.equals(
                        before.read(inSight).states(), universe.read(inSight).states())) {
                    return new Loop(before, period, 0, 0, shown);
                }
            }
        }
        return null;
    }

    boolean moves() {
        return dx != 0 || dy != 0;
    }

    /** Returns the view for a later generation: the first frame's view, moved smoothly along with any spaceship. */
    View follow(View view, BigInteger generation) {
        double pixels = generation.subtract(first.generation()).doubleValue()
                / period
                * Math.scalb((double) view.scale().cellSize(), -view.scale().shrink());
        return view.part((int) Math.round(dx * pixels), (int) Math.round(dy * pixels), view.width(), view.height());
    }
}
