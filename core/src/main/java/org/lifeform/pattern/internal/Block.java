package org.lifeform.pattern.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The unit in which cells are passed around: a square of 64 by 64, stored as bit planes. Plane p holds bit p of every
 * cell's state, one word to a row. So the cell in column x and row y has bit x of word {@code p * 64 + y}, and a block
 * of two-state cells takes 512 bytes.
 */
public final class Block {
    public static final int LEVEL = 6;
    public static final int SIDE = 1 << LEVEL;

    private Block() {}

    /** Receives blocks. The array is valid only during the call, and must not be changed. */
    public interface Visitor {
        /** Receives a block whose top-left cell is ({@code x}, {@code y}). Both coordinates are multiples of 64. */
        void visit(long x, long y, long[] words);
    }

    public interface CellVisitor {
        void visit(long x, long y, int state);
    }

    /** Returns a block visitor that calls a cell visitor for each cell whose state is not 0. */
    public static Visitor byCell(CellVisitor visitor) {
        return (x, y, words) -> {
            for (int row = 0; row < SIDE; row++) {
                for (long rest = occupied(words, row); rest != 0; rest &= rest - 1) {
                    int column = Long.numberOfTrailingZeros(rest);
                    visitor.visit(x + column, y + row, stateAt(words, column, row));
                }
            }
        };
    }

    /**
     * Makes a block from cells that are stored one to a byte. The first row begins at index {@code start}, and each
     * next row {@code pitch} bytes later.
     */
    public static long[] ofBytes(byte[] cells, int start, int pitch, int planes) {
        ByteBuffer bytes = ByteBuffer.wrap(cells).order(ByteOrder.LITTLE_ENDIAN);
        long[] words = new long[planes * SIDE];
        for (int cell = 0; cell < SIDE * SIDE; cell += Long.BYTES) {
            long eight = bytes.getLong(start + cell / SIDE * pitch + cell % SIDE);
            for (int plane = 0; plane < planes && eight != 0; plane++) {
                // The multiplication gathers the lowest bit of each of the eight bytes into the top byte.
                words[plane * SIDE + cell / SIDE] |=
                        (eight >>> plane & 0x0101010101010101L) * 0x0102040810204080L >>> 56 << cell;
            }
        }
        return words;
    }

    /**
     * Swaps the rows and the columns of the 64 by 64 bits that begin at {@code words[start]}. It swaps the two quarters
     * that are off the diagonal, and then does the same within every quarter.
     */
    public static void transpose(long[] words, int start) {
        long low = 0xffffffffL;
        for (int half = SIDE / 2; half > 0; half /= 2, low ^= low << half) {
            for (int pair = 0; pair < SIDE / 2; pair++) {
                int upper = start + pair + (pair & -half);
                long swapped = (words[upper] >>> half ^ words[upper + half]) & low;
                words[upper] ^= swapped << half;
                words[upper + half] ^= swapped;
            }
        }
    }

    /** Returns the number of bit planes that are needed to hold a state. */
    public static int planesFor(int state) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(state | 1);
    }

    public static boolean isEmpty(long[] words) {
        for (long word : words) {
            if (word != 0) {
                return false;
            }
        }
        return true;
    }

    /** Rounds a coordinate down to a multiple of 64, which is where its block starts. */
    public static long start(long coordinate) {
        return coordinate & -SIDE;
    }

    /** A word whose lowest {@code count} bits are set: none for 0 or less, all for 64 or more. */
    public static long lowBits(long count) {
        return count >= SIDE ? -1L : count <= 0 ? 0 : (1L << count) - 1;
    }

    /** Shifts bits left by {@code distance}, or right if it is negative. A shift of 64 or more gives 0. */
    public static long shift(long bits, long distance) {
        return distance <= -SIDE || distance >= SIDE ? 0 : distance >= 0 ? bits << distance : bits >>> -distance;
    }

    public static int stateAt(long[] words, int column, int row) {
        int state = 0;
        for (int plane = 0; plane * SIDE < words.length; plane++) {
            state |= (int) (words[plane * SIDE + row] >>> column & 1) << plane;
        }
        return state;
    }

    /** Returns a bit for each cell of a row, which is set if the state is not 0. */
    public static long occupied(long[] words, int row) {
        long bits = 0;
        for (int i = row; i < words.length; i += SIDE) {
            bits |= words[i];
        }
        return bits;
    }

    /** Returns 1 if any bit is set and 0 if none is. It avoids a branch, which the processor would often mispredict. */
    public static int any(long bits) {
        return (int) ((bits | -bits) >>> 63);
    }
}
