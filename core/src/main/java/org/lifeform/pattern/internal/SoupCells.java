package org.lifeform.pattern.internal;

/**
 * A rectangle of random cells that takes no memory: each word is computed from the seed and its position when it is
 * read.
 */
public final class SoupCells implements Cells {
    private static final int DENSITY_BITS = 32;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final int width;
    private final int height;
    private final long chance;
    private final long seed;

    public SoupCells(int width, int height, double density, long seed) {
        this.width = width;
        this.height = height;
        this.chance = Math.round(density * (1L << DENSITY_BITS));
        this.seed = mix(seed + GOLDEN_RATIO);
    }

    @Override
    public int planes() {
        return 1;
    }

    @Override
    public void forEachBlock(Region region, Block.Visitor visitor) {
        Region part = region.within(width, height);
        long[] words = new long[Block.SIDE];
        for (long y = Block.start(part.top()); y < part.bottom(); y += Block.SIDE) {
            for (long x = Block.start(part.left()); x < part.right(); x += Block.SIDE) {
                long columns = Block.lowBits(width - x);
                for (int row = 0; row < Block.SIDE; row++) {
                    words[row] = y + row < height ? word(x, y + row) & columns : 0;
                }
                visitor.visit(x, y, words);
            }
        }
    }

    /**
     * Returns 64 random cells, each alive with the soup's density. The binary digits of the density are taken from last
     * to first. For a 1, the bits so far are ORed with evenly random bits, which turns a probability p into (1 + p) /
     * 2. For a 0 they are ANDed, which turns p into p / 2.
     */
    private long word(long x, long y) {
        if (chance >> DENSITY_BITS != 0) {
            return -1L;
        }
        long word = 0;
        for (int digit = Long.numberOfTrailingZeros(chance); digit < DENSITY_BITS; digit++) {
            long fair = mix(seed + ((y << 32) + x + digit) * GOLDEN_RATIO);
            word = (chance >> digit & 1) == 1 ? word | fair : word & fair;
        }
        return word;
    }

    /** Scrambles a number, using the output function of the SplitMix64 random number generator. */
    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** Estimates the work as the soup's area, because counting its live cells would mean generating them all. */
    @Override
    public double weight() {
        return (double) width * height;
    }

    @Override
    public long bytes() {
        return 0;
    }
}
