package org.lifeform.engine.internal.choice;

import java.math.BigInteger;
import java.util.Arrays;
import org.lifeform.engine.internal.Engine;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;

/**
 * Skips the laps of a board that has begun to repeat, as every board does in the end. It keeps one earlier generation,
 * renewed at doubling intervals (Brent's method), and compares the cells themselves.
 */
final class Repeats {
    /** Below this distance, or above this size, comparing would cost more than it is likely to save. */
    private static final BigInteger LEAST_DISTANCE = BigInteger.ONE.shiftLeft(20);

    private static final long MOST_CELLS = 1L << 22;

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
    BigInteger skippable(Engine engine, Board board, BigInteger done, BigInteger left) {
        if (left.compareTo(LEAST_DISTANCE) < 0 || (long) board.width() * board.height() > MOST_CELLS) {
            forget();
            return BigInteger.ZERO;
        }
        sinceEarlier += done.longValue();
        long[] now = words(engine.view().cells(), board);
        if (Arrays.equals(now, earlier)) {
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

    private static long[] words(Cells cells, Board board) {
        int across = board.width() / Block.SIDE + 1;
        int size = cells.planes() * Block.SIDE;
        long[] words = new long[across * (board.height() / Block.SIDE + 1) * size];
        cells.forEachBlock((x, y, block) ->
                System.arraycopy(block, 0, words, (int) (y / Block.SIDE * across + x / Block.SIDE) * size, size));
        return words;
    }
}
