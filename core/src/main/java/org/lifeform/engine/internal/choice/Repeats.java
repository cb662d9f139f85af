package org.lifeform.engine.internal.choice;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.lifeform.engine.internal.Engine;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;

/**
 * Skips whole periods once the cells have begun to repeat, as they do in the end on every finite board. It compares
 * the cells with one earlier generation, which it replaces at doubling intervals (Brent's method).
 */
final class Repeats {
    /** On a run of fewer generations than this, looking for a repeat would cost more than it is likely to save. */
    private static final BigInteger LEAST_DISTANCE = BigInteger.ONE.shiftLeft(15);

    /** A pattern with more blocks than this is not checked for repeats, because copying it takes too much memory. */
    private static final int MOST_BLOCKS = 1 << 14;

    /**
     * The fewest generations between two comparisons. Stepping so many takes far longer than comparing does. The number
     * is a multiple of most small periods, so those are found at the first try.
     */
    private static final int LEAST_INTERVAL = 1680;

    /**
     * Comparisons are made rarer in proportion to the stored blocks per changing block, because a pattern at rest is
     * cheap to step. In that ratio, the changing blocks count as at least this many.
     */
    private static final int FEW_BLOCKS = 256;

    private long[] earlier = {};
    private long sinceEarlier;
    private long renewAfter;

    /** The generations from one comparison to the next, or 0 while nothing is being compared. */
    private long interval;

    /** Forgets the generation that was saved for comparison. This is needed after an edit. */
    void forget() {
        earlier = new long[0];
        sinceEarlier = 0;
        renewAfter = 0;
        interval = 0;
    }

    /** Shortens a stride of up to {@code most} generations, so that it does not pass the next comparison. */
    BigInteger untilComparison(Engine engine, BigInteger most) {
        if (most.compareTo(LEAST_DISTANCE) < 0) {
            forget();
        } else if (sinceEarlier == 0) {
            Engine.Load load = engine.load();
            long heldPerBusy = Math.max(1, (long) (load.held() / Math.max(FEW_BLOCKS, load.busy())));
            interval = load.held() > MOST_BLOCKS ? 0 : LEAST_INTERVAL * Long.highestOneBit(heldPerBusy);
        }
        return interval == 0
                ? most
                : BigInteger.valueOf(interval - sinceEarlier % interval).min(most);
    }

    /**
     * Records {@code done} more generations. If the cells have repeated, returns as many of the generations {@code
     * left} as make up whole periods, which can be skipped. Otherwise returns 0.
     */
    BigInteger skippable(Engine engine, BigInteger done, BigInteger left) {
        if (interval == 0 || done.signum() == 0) {
            return BigInteger.ZERO;
        }
        sinceEarlier += done.longValue();
        if (sinceEarlier % interval != 0) {
            return BigInteger.ZERO;
        }
        long[] now = words(engine.view().cells());
        if (renewAfter > 0 && Arrays.equals(now, earlier)) {
            BigInteger period = BigInteger.valueOf(sinceEarlier);
            forget();
            return left.subtract(left.mod(period));
        }
        if (sinceEarlier > renewAfter) {
            earlier = now;
            renewAfter = 2 * sinceEarlier;
            sinceEarlier = 0;
        }
        return BigInteger.ZERO;
    }

    private static long[] words(Cells cells) {
        LongStream.Builder words = LongStream.builder();
        cells.forEachBlock((x, y, block) -> {
            if (!Block.isEmpty(block)) {
                Arrays.stream(block, 0, cells.planes() * Block.SIDE)
                        .forEach(words.add(x).add(y));
            }
        });
        return words.build().toArray();
    }
}
