package org.lifeform.picture.internal.pixels;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.internal.Memory;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;

/**
 * The ages of cells, which no engine keeps. All ages from {@link #OLDEST} on look alike, so that many earlier
 * generations settle them, wherever the view goes and however far the universe has jumped.
 */
public final class Ages {
    public static final int OLDEST = 10;

    /** The generations just before the present, latest first. */
    private final Deque<Earlier> earlier = new ArrayDeque<>();

    private static final class Earlier {
        private final Pattern pattern;
        private @Nullable Frame frame;

        Earlier(Pattern pattern) {
            this.pattern = pattern;
        }

        Frame read(Viewport viewport) {
            if (frame == null || !frame.viewport().equals(viewport)) {
                frame = pattern.read(viewport);
            }
            return frame;
        }
    }

    /** Refuses a pattern of which {@link #OLDEST} copies would crowd the heap. */
    public static void checkRoom(Pattern pattern) {
        long room = Memory.heap() / 8;
        if (Footprint.of(pattern) > room / OLDEST) {
            throw new LifeException(
                    "the pattern is too large to colour by age within the limit of " + Memory.describe(room));
        }
    }

    /** Advances as {@link Universe#advance(BigInteger, Monitor)} does, taking the last generations singly. */
    public boolean advance(Universe universe, BigInteger generations, Monitor monitor) {
        BigInteger singly = generations.min(BigInteger.valueOf(OLDEST));
        if (!singly.equals(generations)) {
            earlier.clear();
            if (!universe.advance(generations.subtract(singly), monitor)) {
                return false;
            }
        }
        for (int done = 0; done < singly.intValue(); done++) {
            Pattern before = universe.snapshot();
            checkRoom(before);
            if (!universe.advance(BigInteger.ONE, monitor)) {
                return false;
            }
            earlier.addFirst(new Earlier(before));
            if (earlier.size() > OLDEST) {
                earlier.removeLast();
            }
        }
        return true;
    }

    /**
     * For each pixel with live cells, row by row, the generations for which its density has held. At a pixel per cell
     * that is the cell's age; zoomed out, it tells busy places from settled ones.
     */
    public byte[] of(Frame present) {
        Viewport viewport = present.viewport();
        Frame[] past = earlier.stream().map(each -> each.read(viewport)).toArray(Frame[]::new);
        byte[] ages = new byte[viewport.width() * viewport.height()];
        for (int row = 0; row < viewport.height(); row++) {
            for (int column = 0; column < viewport.width(); column++) {
                int density = present.density(column, row);
                byte age = 0;
                while (density > 0 && age < past.length && past[age].density(column, row) == density) {
                    age++;
                }
                ages[row * viewport.width() + column] = age;
            }
        }
        return ages;
    }
}
