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

/** The last {@link Ages#OLDEST} generations, which settle all ages wherever the view goes and after any jump. */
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

    /** Refuses a pattern of which {@link Ages#OLDEST} copies would crowd the heap. */
    public static void checkRoom(Pattern pattern) {
        long room = Memory.heap() / 8;
        if (pattern.memoryBytes() > room / Ages.OLDEST) {
            throw new LifeException(
                    "the pattern is too large to colour by age within the limit of " + Figures.bytes(room));
        }
    }

    /** Advances as {@link Universe#advance(BigInteger, Monitor)} does, taking the last generations singly. */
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

    /** What {@link Ages} says of the present generation. */
    public byte[] ages(Frame present) {
        Ages ages = new Ages();
        earlier.descendingIterator().forEachRemaining(each -> ages.next(each.read(present.viewport())));
        return ages.next(present);
    }
}
