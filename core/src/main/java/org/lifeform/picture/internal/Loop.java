package org.lifeform.picture.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.picture.paint.View;

/**
 * The generations of an animation that comes round to where it began.
 *
 * @param first the pattern; or of a gun, the first generation at which its stream has filled the picture
 * @param cells what the picture has to show, as it lies in the first frame
 */
record Loop(Pattern first, int period, long dx, long dy, Bounds cells) {
    private static final int LONGEST_PERIOD = 1000;
    private static final int LARGEST_SIDE = 512;

    /** How far a gun's stream is shown, in cells, and the generations that it may take to get there. */
    private static final int STREAM = 10;

    private static final int LONGEST_LEAD_IN = 256;

    /** The loop of a still life, an oscillator, a gun, or unless the view is fixed a spaceship. */
    static @Nullable Loop of(Pattern pattern, PictureOptions options) {
        Bounds box = box(pattern);
        if (box == null) {
            return null;
        }
        byte[] start = read(pattern, box);
        List<Bounds> boxes = new ArrayList<>(List.of(box));
        try (Universe universe = Universe.of(pattern, options.engine)) {
            for (int time = 1; time <= LONGEST_PERIOD && universe.advance(BigInteger.ONE, options.monitor); time++) {
                Pattern now = universe.snapshot();
                Bounds moved = box(now);
                if (moved == null) {
                    return null;
                }
                boolean stays = moved.equals(box);
                if ((time % 2 == 0 || !pattern.rule().alternates())
                        && (stays || (options.view == null && pattern.board().isPlane()))
                        && moved.width().equals(box.width())
                        && moved.height().equals(box.height())
                        && Arrays.equals(start, read(now, moved))) {
                    long dx = moved.x().subtract(box.x()).longValue();
                    long dy = moved.y().subtract(box.y()).longValue();
                    return new Loop(pattern, time, dx, dy, swept(boxes, dx, dy));
                }
                if (time > 1 && pattern.board().isPlane() && options.view == null && holds(read(now, box), start)) {
                    return ofGun(universe, time, box);
                }
                boxes.add(moved);
            }
        }
        return null;
    }

    private static @Nullable Bounds box(Pattern pattern) {
        return pattern.cells()
                .bounds(StateSet.OCCUPIED)
                .filter(box -> box.width().max(box.height()).doubleValue() <= LARGEST_SIDE)
                .orElse(null);
    }

    private static byte[] read(Pattern pattern, Bounds box) {
        return pattern.read(new Viewport(
                        box.x(), box.y(), box.width().intValue(), box.height().intValue(), 0))
                .states();
    }

    private static boolean holds(byte[] states, byte[] part) {
        return IntStream.range(0, part.length).allMatch(cell -> part[cell] == 0 || part[cell] == states[cell]);
    }

    /** The boxes of all phases, each moved back by as much as the view has moved on by then. */
    private static Bounds swept(List<Bounds> boxes, long dx, long dy) {
        return IntStream.range(0, boxes.size())
                .mapToObj(time -> new Bounds(
                        boxes.get(time).x().subtract(BigInteger.valueOf(dx * time / boxes.size())),
                        boxes.get(time).y().subtract(BigInteger.valueOf(dy * time / boxes.size())),
                        boxes.get(time).width(),
                        boxes.get(time).height()))
                .reduce(Bounds::union)
                .orElseThrow();
    }

    /** All the starting cells are back, among others; it loops once a period changes nothing within sight of them. */
    private static @Nullable Loop ofGun(Universe universe, int period, Bounds gun) {
        Bounds inSight = grown(gun, STREAM + Framing.MARGIN);
        for (int time = 0; time <= LONGEST_LEAD_IN + period; time += period) {
            Pattern before = universe.snapshot();
            universe.advance(period);
            if (Arrays.equals(read(before, inSight), read(universe.snapshot(), inSight))) {
                return universe.population().compareTo(before.population()) > 0
                        ? new Loop(before, period, 0, 0, grown(gun, STREAM))
                        : null;
            }
        }
        return null;
    }

    private static Bounds grown(Bounds box, int cells) {
        BigInteger margin = BigInteger.valueOf(cells);
        BigInteger both = margin.shiftLeft(1);
        return new Bounds(
                box.x().subtract(margin),
                box.y().subtract(margin),
                box.width().add(both),
                box.height().add(both));
    }

    boolean moves() {
        return dx != 0 || dy != 0;
    }

    /** The first frame's view, having glided along with a spaceship. */
    View follow(View view, BigInteger generation) {
        double pixels = generation.subtract(first.generation()).doubleValue()
                / period
                * Math.scalb((double) view.scale().cellSize(), -view.scale().shrink());
        return view.part((int) Math.round(dx * pixels), (int) Math.round(dy * pixels), view.width(), view.height());
    }
}
