package org.lifeform.analysis.internal.search;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.pattern.Pattern;

/** Keeps some past generations, so that any other can be reached by a short run. Time 0 is the starting pattern. */
public final class Checkpoints {
    private final NavigableMap<Long, Pattern> kept = new TreeMap<>();
    private final Stepper stepper;

    Checkpoints(Pattern start, Stepper stepper) {
        this.stepper = stepper;
        kept.put(0L, start);
    }

    void keep(long time, Pattern cells) {
        kept.put(time, cells);
    }

    public Pattern at(long time) {
        Map.Entry<Long, Pattern> earlier = Objects.requireNonNull(kept.floorEntry(time));
        return stepper.after(earlier.getValue(), time - earlier.getKey());
    }

    /**
     * Finds by binary search the first time from {@code from} to {@code to} at which a condition holds. The condition must
     * hold at {@code to}, and must go on holding once it has begun to.
     */
    long first(long from, long to, BiPredicate<Long, Pattern> lasting) {
        long low = from;
        long high = to;
        while (low < high) {
            stepper.checkCancelled();
            long middle = (low + high) / 2;
            // The binary search tests a saved generation near the middle if there is one, since it needs no stepping.
            Long near = kept.floorKey(middle);
            if (near == null || near < low) {
                near = kept.ceilingKey(middle);
            }
            long time = near != null && near >= low && near < high ? near : middle;
            Pattern cells = at(time);
            if (lasting.test(time, cells)) {
                high = time;
            } else {
                low = time + 1;
                keep(time, cells);
            }
        }
        return low;
    }
}
