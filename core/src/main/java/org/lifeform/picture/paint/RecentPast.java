package org.lifeform.picture.paint;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.internal.Memory;
import org.lifeform.pattern.Ages;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.text.Figures;

/** Keeps the last few generations, from which the age of any cell can be worked out, wherever the view moves. */
public final class RecentPast {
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

    /** Refuses a pattern so large that keeping its last few generations would take too much of the heap. */
    public static void checkRoom(Pattern pattern) {
        long room = Memory.heap() / 8;
        if (pattern.memoryBytes() > room / Ages.OLDEST) {
            throw new LifeException(
                    "the pattern is too large to colour by age within the limit of " + Figures.bytes(room));
        }
    }

    /** Advances as {@link Universe#advance(BigInteger, Monitor)} does, but steps the last few generations one at a time and keeps them. */
    public boolean advance(Universe universe, BigInteger generations, Monitor monitor) {
        BigInteger singly = generations.min(BigInteger.valueOf(Ages.OLDEST));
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
            if (earlier.size() > Ages.OLDEST) {
                earlier.removeLast();
            }
        }
        return true;
    }

    /** Returns, for each cell of a frame of the present generation, its age plus 1, or 0 if it is dead. */
    public byte[] ages(Frame present) {
        Ages ages = new Ages();
        earlier.descendingIterator().forEachRemaining(each -> ages.next(each.read(present.viewport())));
        return ages.next(present);
    }
}
