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
    /** On a shorter run than this, comparing would cost more than it is likely to save. */
    private static final BigInteger LEAST_DISTANCE = BigInteger.ONE.shiftLeft(20);

    /** A larger pattern is not compared, because the copies of its cells would take too much memory. */
    private static final int MOST_BLOCKS = 1 << 14;

    /** Comparing a block of cells takes much less time than stepping it for this many generations. */
    private static final int LEAST_INTERVAL = 1024;

    /**
     * If most of a pattern is at rest, stepping is cheap, so generations are compared less often. For that, a pattern
     * counts as having at least this many changing blocks of cells, since comparing so few takes no time to speak of.
     */
    private static final int FEW_BLOCKS = 256;

    private long[] earlier = {};
    private long sinceEarlier;
    private long renewAfter;

    /** The generations from one comparison to the next, or 0 while nothing is being compared. */
    private long interval;

    /** Forgets the earlier generation, as is needed after an edit. */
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

    /** Is called after each stride of {@code done} generations. Returns how many of those {@code left} change nothing. */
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
            BigInteger lap = BigInteger.valueOf(sinceEarlier);
            forget();
            return left.subtract(left.mod(lap));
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
