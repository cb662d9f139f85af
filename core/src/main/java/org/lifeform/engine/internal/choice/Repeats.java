package org.lifeform.engine.internal.choice;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.lifeform.engine.internal.Engine;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;

/**
 * Skips the laps of a board that has begun to repeat, as every board does in the end. It keeps one earlier generation,
 * renewed at doubling intervals (Brent's method), and compares the cells themselves.
 */
final class Repeats {
    /** Below this distance, or above this size, comparing would cost more than it is likely to save. */
    private static final BigInteger LEAST_DISTANCE = BigInteger.ONE.shiftLeft(20);

    static final long MOST_CELLS = 1L << 22;

    private long[] earlier = {};
    private long sinceEarlier;
    private long renewAfter;

    /** Forgets the earlier generation, after an edit. */
    void forget() {
        earlier = new long[0];
        sinceEarlier = 0;
        renewAfter = 0;
    }

    /** Called after each stride of {@code done} generations. Returns how many of those {@code left} change nothing. */
    BigInteger skippable(Engine engine, BigInteger done, BigInteger left) {
        if (left.compareTo(LEAST_DISTANCE) < 0) {
            forget();
            return BigInteger.ZERO;
        }
        sinceEarlier += done.longValue();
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
        cells.forEachBlock((x, y, block) -> Arrays.stream(block, 0, cells.planes() * Block.SIDE)
                .forEach(words.add(x).add(y)));
        return words.build().toArray();
    }
}
