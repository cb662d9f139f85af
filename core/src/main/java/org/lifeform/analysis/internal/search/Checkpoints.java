package org.lifeform.analysis.internal.search;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.pattern.Pattern;

/** Some past generations, from which any other can be had again. Time counts from the starting pattern. */
final class Checkpoints {

    private final NavigableMap<Long, Pattern> kept = new TreeMap<>();
    private final Stepper stepper;

    Checkpoints(Pattern start, Stepper stepper) {
        this.stepper = stepper;
        kept.put(0L, start);
    }

    void keep(long time, Pattern cells) {
        kept.put(time, cells);
    }

    Pattern at(long time) {
        Map.Entry<Long, Pattern> earlier = Objects.requireNonNull(kept.floorEntry(time));
        return stepper.after(earlier.getValue(), time - earlier.getKey());
    }

    /** The first time from {@code from} to {@code to} at which something starts to hold for good; it does at {@code to}. */
    long first(long from, long to, BiPredicate<Long, Pattern> lasting) {
        long low = from;
        long high = to;
        while (low < high) {
            stepper.checkCancelled();
            long middle = (low + high) / 2;
            // A kept generation halves the range less well, but costs no stepping.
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
