package org.lifeform.format.internal.cells;

import java.util.Arrays;
import org.lifeform.internal.Memory;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;

/** Finds the horizontal runs of equal cells in reading order. It buffers one row of 64 by 64 blocks at a time. */
public final class Runs implements Block.Visitor {
    /** Receives each horizontal run of adjacent cells that are all in the same non-zero state. */
    public interface Visitor {
        void run(long x, long y, long length, int state);
    }

    private final Visitor visitor;
    private final int planes;
    private final int blockWords;
    private long[] words;
    private long[] lefts = new long[16];
    private int blocks;
    private long top;
    private long runX;
    private long runLength;
    private int runState;

    private Runs(int planes, Visitor visitor) {
        this.visitor = visitor;
        this.planes = planes;
        this.blockWords = planes * Block.SIDE;
        this.words = new long[lefts.length * blockWords];
    }

    public static void forEach(Cells cells, Visitor visitor) {
        Runs runs = new Runs(cells.planes(), visitor);
        cells.forEachBlock(runs);
        runs.finishBlockRow();
    }

    @Override
    public void visit(long x, long y, long[] block) {
        if (y != top) {
            finishBlockRow();
            top = y;
        }
        if (blocks == lefts.length) {
            words = Arrays.copyOf(words, Memory.doubled(words.length, 4, "a row of the pattern needs"));
            lefts = Arrays.copyOf(lefts, 2 * blocks);
        }
        System.arraycopy(block, 0, words, blocks * blockWords, blockWords);
        lefts[blocks++] = x;
    }

    private void finishBlockRow() {
        for (int row = 0; row < Block.SIDE; row++) {
            for (int block = 0; block < blocks; block++) {
                scan(block * blockWords + row, lefts[block], top + row);
            }
            finishRun(top + row);
        }
        blocks = 0;
    }

    private void scan(int index, long left, long y) {
        long rest = 0;
        for (int plane = 0; plane < planes; plane++) {
            rest |= words[index + plane * Block.SIDE];
        }
        while (rest != 0) {
            int start = Long.numberOfTrailingZeros(rest);
            int state = 0;
            long same = rest;
            for (int plane = 0; plane < planes; plane++) {
                long word = words[index + plane * Block.SIDE];
                long bit = word >>> start & 1;
                state |= (int) bit << plane;
                same &= word ^ (bit - 1);
            }
            int length = Long.numberOfTrailingZeros(~(same >>> start));
            if (state != runState || left + start != runX + runLength) {
                finishRun(y);
                runX = left + start;
                runState = state;
            }
            runLength += length;
            rest &= ~Block.lowBits(start + length);
        }
    }

    private void finishRun(long y) {
        if (runLength > 0) {
            visitor.run(runX, y, runLength, runState);
        }
        runLength = 0;
        runState = 0;
    }
}
