package org.lifeform.pattern.internal;

import java.math.BigInteger;
import org.lifeform.pattern.Viewport;
import org.lifeform.rule.Rule;

/** Turns cells into pixels. Each pixel covers a square of cells, and gets a state and a density of live cells. */
public final class Sampler implements Block.Visitor {

    private static final int FULL = 255;

    private final Rule rule;
    private final StateSet alive;
    private final BigInteger left;
    private final BigInteger top;
    private final int width;
    private final int height;
    private final int shrink;
    private final boolean near;
    private final byte[] states;
    private final byte[] densities;

    /** The fraction of each pixel that is alive so far. It is allocated only if a pixel's cells arrive in parts. */
    private float[] shares = new float[0];

    /** Prepares to turn the cells in a viewport into pixels. */
    public Sampler(Rule rule, Viewport view, PlacedCells cells) {
        this.rule = rule;
        this.alive = StateSet.alive(rule);
        // The pixel grid is aligned with the cells' own origin, so that blocks and quadtree nodes line up with pixels.
        this.left = view.x().subtract(cells.x()).shiftRight(view.shrink());
        this.top = view.y().subtract(cells.y()).shiftRight(view.shrink());
        this.width = view.width();
        this.height = view.height();
        this.shrink = view.shrink();
        this.near = this.left.bitLength() < 63 && this.top.bitLength() < 63;
        this.states = new byte[width * height];
        this.densities = new byte[width * height];
    }

    public byte[] states() {
        return states;
    }

    public byte[] densities() {
        return densities;
    }

    public StateSet alive() {
        return alive;
    }

    public int shrink() {
        return shrink;
    }

    /** Returns the column of pixels that contains a column of cells. */
    public BigInteger column(BigInteger x) {
        return x.shiftRight(shrink).subtract(left);
    }

    public BigInteger row(BigInteger y) {
        return y.shiftRight(shrink).subtract(top);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the rectangle of cells that the view covers. */
    Region region() {
        return Region.clipped(
                left.shiftLeft(shrink), top.shiftLeft(shrink),
                BigInteger.valueOf(width).shiftLeft(shrink),
                        BigInteger.valueOf(height).shiftLeft(shrink));
    }

    @Override
    public void visit(long x, long y, long[] words) {
        if (near) {
            int distance = Math.min(shrink, 63);
            addSquare((x >> distance) - left.longValue(), (y >> distance) - top.longValue(), words, Block.SIDE);
        }
    }

    /**
     * Draws a square of {@code side} by {@code side} cells from a block's top left, starting at pixel (column, row).
     */
    public void addSquare(long column, long row, long[] words, int side) {
        int span = 1 << Math.min(shrink, Block.LEVEL);
        int firstRow = (int) Math.min(side, Math.max(0, -row) * span);
        long columns = Block.lowBits((width - column) * span) & ~Block.lowBits(-column * span) & Block.lowBits(side);
        for (int y = firstRow; y < side && row + y / span < height; y += span) {
            int start = (int) ((row + y / span) * width + column);
            if (shrink == 0) {
                addCells(start, words, y, columns);
            } else if (shrink <= 2 && words.length == Block.SIDE) {
                addSmallPixels(start, words, y, columns);
            } else {
                addPixels(start, words, y, span, columns);
            }
        }
    }

    private void addCells(int start, long[] words, int y, long columns) {
        for (long rest = Block.occupied(words, y) & columns; rest != 0; rest &= rest - 1) {
            int x = Long.numberOfTrailingZeros(rest);
            int state = words.length == Block.SIDE ? 1 : Block.stateAt(words, x, y);
            states[start + x] = (byte) state;
            densities[start + x] = (byte) (rule.isAlive(state) ? FULL : 0);
        }
    }

    /**
     * Adds a row of pixels that are 2 or 4 two-state cells wide. Counting the cells of each such pixel separately would
     * be slow, so the counts of all of them are added up side by side in two words.
     */
    private void addSmallPixels(int start, long[] words, int firstRow, long columns) {
        int span = 1 << shrink;
        long evenPixels = shrink == 1 ? 0x3333333333333333L : 0x0f0f0f0f0f0f0f0fL;
        long even = 0;
        long odd = 0;
        for (int y = firstRow; y < firstRow + span; y++) {
            long bits = words[y] & columns;
            long counts = bits - (bits >>> 1 & 0x5555555555555555L);
            if (shrink == 2) {
                counts = (counts & 0x3333333333333333L) + (counts >>> 2 & 0x3333333333333333L);
            }
            even += counts & evenPixels;
            odd += counts >>> span & evenPixels;
        }
        int end = (even | odd) == 0 ? 0 : (Block.SIDE - Long.numberOfLeadingZeros(columns)) >> shrink;
        for (int pixel = Long.numberOfTrailingZeros(columns) >> shrink; pixel < end; pixel++) {
            int live = (int) (((pixel & 1) == 0 ? even : odd) >>> ((pixel & -2) << shrink)) & (1 << 2 * span) - 1;
            states[start + pixel] = (byte) (-live >>> 31);
            densities[start + pixel] = (byte) ((live * FULL + (1 << 2 * shrink) - 1) >> 2 * shrink);
        }
    }

    private void addPixels(int start, long[] words, int firstRow, int span, long columns) {
        long rest = 0;
        for (int y = firstRow; y < firstRow + span; y++) {
            rest |= Block.occupied(words, y) & columns;
        }
        boolean twoState = words.length == Block.SIDE;
        while (rest != 0) {
            int x = Long.numberOfTrailingZeros(rest) & -span;
            long square = Block.lowBits(span) << x;
            rest &= ~square;
            int live = 0;
            for (int y = firstRow; y < firstRow + span; y++) {
                live += Long.bitCount((twoState ? words[y] : alive.inRow(words, y)) & square);
            }
            int state = twoState ? 1 : example(words, firstRow, square, live > 0 ? alive : StateSet.OCCUPIED);
            int pixel = start + (x >> Math.min(shrink, Block.LEVEL));
            if (shrink <= Block.LEVEL) {
                states[pixel] = (byte) state;
                densities[pixel] = (byte) ((live * FULL + (1 << 2 * shrink) - 1) >> 2 * shrink);
            } else {
                addToPixel(pixel, state, Math.scalb((float) live, -2 * shrink));
            }
        }
    }

    /** Returns the state of the first cell, in some columns of a block, whose state is in the set. One must exist. */
    private static int example(long[] words, int firstRow, long columns, StateSet set) {
        int y = firstRow;
        while ((set.inRow(words, y) & columns) == 0) {
            y++;
        }
        return Block.stateAt(words, Long.numberOfTrailingZeros(set.inRow(words, y) & columns), y);
    }

    /**
     * Adds a group of cells to a pixel. {@code state} is the state of one of them, and {@code share} is the part of the
     * pixel that the live ones cover.
     */
    public void addToPixel(int pixel, int state, float share) {
        if (shares.length == 0) {
            shares = new float[states.length];
        }
        shares[pixel] += share;
        setPixel(pixel, state, shares[pixel]);
    }

    /** Sets the fraction of a pixel that live cells cover, and sets its state unless it already shows a live cell. */
    public void setPixel(int pixel, int state, float share) {
        if (densities[pixel] == 0) {
            states[pixel] = (byte) state;
        }
        if (rule.isAlive(state)) {
            densities[pixel] = (byte) Math.max(1, Math.min(FULL, (int) Math.ceil(share * FULL)));
        }
    }
}
