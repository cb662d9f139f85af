package org.lifeform.engine.internal.tiled;

import java.util.Arrays;
import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.internal.Block;

/**
 * Steps tiles for one thread, eight at a time. It copies each tile into one lane of a panel, from its first awake row
 * to its last and with a halo of its neighbours' cells, runs the kernel, and copies the results back.
 */
final class TileStepper {
    /** The most tiles in one call of {@link #step}. */
    static final int MOST_TILES = 128;

    private static final int LANES = Kernel.LANES;

    /** About this many tiles fit in the cache of one core. */
    private static final int TILES_IN_CACHE = 2048;

    private static final int WORDS_PER_CACHE_LINE = 8;

    /** The row groups to work on in the next step, because this thread changed cells in or near them. */
    final TileSet woken = new TileSet();

    /**
     * The sum of the words that were read only to bring them into the processor's cache. Storing the sum stops the JIT
     * compiler from removing those reads.
     */
    long fetched;

    private final TileShape shape;
    private final TileMap tiles;
    private final TileEdges edges;
    private final Worklist work;
    private final long[] panel;
    private final long[] scratch;

    /** The index in the panel of the first row below the halo. */
    private final int firstRow;

    /** Positions in the worklist, sorted by the number of rows to step, so that similar tiles are stepped together. */
    private final int[] order = new int[MOST_TILES];

    private final int[] starts = new int[RowGroups.MOST + 2];
    private int generations;
    private int reach;
    private RowGroups spread;

    /** Makes a stepper whose panel is {@link #words} words of {@code panels}, from {@code start} on. */
    TileStepper(
            TileShape shape, TileMap tiles, TileEdges edges, Worklist work, Kernel kernel, long[] panels, int start) {
        this.shape = shape;
        this.tiles = tiles;
        this.edges = edges;
        this.work = work;
        this.panel = panels;
        this.scratch = kernel.newScratch(Long.SIZE);
        this.firstRow = start + (shape.halo() + shape.range()) * shape.planes() * LANES;
        this.spread = new RowGroups(shape, reach);
    }

    static int words(TileShape shape) {
        return (Long.SIZE + 2 * shape.range()) * shape.planes() * LANES;
    }

    void prepare(int stepSize) {
        woken.makeRoomFor(tiles.size());
        if (generations != stepSize) {
            reach = stepSize * shape.range();
            spread = new RowGroups(shape, reach);
            generations = stepSize;
        }
    }

    /** Steps some tiles, writing over the older copy of their cells, and wakes the rows that the changes can affect. */
    void step(Code code, int first, int count) {
        sort(first, count);
        if (tiles.size() > TILES_IN_CACHE) {
            for (int position = first; position < first + count; position++) {
                fetch(position);
            }
        }
        for (int done = 0; done < count; done += LANES) {
            stepLanes(code, done, Math.min(LANES, count - done));
        }
    }

    /** Reads one word of each cache line that a tile's step will need. Done for many tiles in a row, this lets the processor wait for all that memory at once. */
    private void fetch(int position) {
        int tile = work.tiles[position];
        int leftTile = tiles.neighbour(tile, 3);
        int rightTile = tiles.neighbour(tile, 5);
        TileWords present = tiles.present();
        long[] left = present.page(leftTile);
        long[] middle = present.page(tile);
        long[] right = present.page(rightTile);
        long[] past = tiles.past().page(tile);
        int inLeft = present.offset(leftTile);
        int inMiddle = present.offset(tile);
        int inRight = present.offset(rightTile);
        int from = Math.max(0, topRow(position) - reach) * shape.planes();
        int to = Math.min(shape.side(), endRow(position) + reach) * shape.planes();
        for (int i = from; i < to; i += WORDS_PER_CACHE_LINE) {
            fetched += left[inLeft + i] + middle[inMiddle + i] + right[inRight + i] + past[inMiddle + i];
        }
    }

    private void sort(int first, int count) {
        Arrays.fill(starts, 0);
        for (int i = first; i < first + count; i++) {
            starts[height(i) + 1]++;
        }
        for (int height = 1; height < starts.length; height++) {
            starts[height] += starts[height - 1];
        }
        for (int i = first; i < first + count; i++) {
            order[starts[height(i)]++] = i;
        }
    }

    /** Counts the row groups from a tile's first awake one to its last. */
    private int height(int position) {
        return RowGroups.end(work.groups[position]) - RowGroups.first(work.groups[position]);
    }

    private void stepLanes(Code code, int first, int lanes) {
        int lanesAtEdge = 0;
        for (int lane = 0; lane < lanes; lane++) {
            int position = order[first + lane];
            gather(position, lane);
            if (edges.areNear(work.tiles[position])) {
                lanesAtEdge |= 1 << lane;
                if (edges.areJoined()) {
                    edges.copyAcross(
                            work.tiles[position],
                            topRow(position),
                            endRow(position),
                            reach,
                            panel,
                            origin(position, lane));
                }
            }
        }
        int rows = Math.min(shape.side(), height(order[first + lanes - 1]) * RowGroups.ROWS);
        int range = shape.range();
        int rowWords = shape.planes() * LANES;
        // The cells beyond a dead edge must be cleared after every generation.
        int atOnce = lanesAtEdge != 0 && !edges.areJoined() ? 1 : reach / range;
        for (int extra = reach - atOnce * range; extra >= 0; extra -= atOnce * range) {
            code.advance(panel, firstRow - extra * rowWords, rows + 2 * extra, lanes, scratch, atOnce, range, rowWords);
            if (lanesAtEdge != 0) {
                clearBeyondEdges(first, lanesAtEdge, extra);
            }
        }
        for (int lane = 0; lane < lanes; lane++) {
            scatter(order[first + lane], lane, edges.areJoined() && (lanesAtEdge >> lane & 1) == 1);
        }
    }

    private void clearBeyondEdges(int first, int lanesAtEdge, int extraRows) {
        for (int rest = lanesAtEdge; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            int position = order[first + lane];
            edges.clearBeyond(
                    work.tiles[position],
                    topRow(position) - extraRows,
                    endRow(position) + extraRows,
                    panel,
                    origin(position, lane));
        }
    }

    private int topRow(int position) {
        return RowGroups.first(work.groups[position]) * RowGroups.ROWS;
    }

    private int endRow(int position) {
        return Math.min(shape.side(), RowGroups.end(work.groups[position]) * RowGroups.ROWS);
    }

    /** Returns the index in the panel at which a tile's top row would lie, if all its rows were stepped. */
    private int origin(int position, int lane) {
        return firstRow + lane - topRow(position) * shape.planes() * LANES;
    }

    private void gather(int position, int lane) {
        int tile = work.tiles[position];
        int words = shape.words();
        int from = (topRow(position) - reach) * shape.planes();
        int to = (endRow(position) + reach) * shape.planes();
        int origin = origin(position, lane);
        if (from < 0) {
            gatherRows(tile, 0, words + from, -from, origin + from * LANES);
            from = 0;
        }
        if (to > words) {
            gatherRows(tile, 6, 0, to - words, origin + words * LANES);
            to = words;
        }
        gatherRows(tile, 3, from, to - from, origin + from * LANES);
    }

    /** Copies {@code count} words of a tile into the panel, with halos from the tiles to its left and right. */
    private void gatherRows(int tile, int leftmost, int from, int count, int at) {
        TileWords present = tiles.present();
        int leftTile = tiles.neighbour(tile, leftmost);
        int middleTile = tiles.neighbour(tile, leftmost + 1);
        int rightTile = tiles.neighbour(tile, leftmost + 2);
        long[] left = present.page(leftTile);
        long[] middle = present.page(middleTile);
        long[] right = present.page(rightTile);
        int inLeft = present.offset(leftTile) + from;
        int inMiddle = present.offset(middleTile) + from;
        int inRight = present.offset(rightTile) + from;
        int side = shape.side();
        for (int i = 0; i < count; i++) {
            panel[at + i * LANES] = left[inLeft + i] >>> side | middle[inMiddle + i] | right[inRight + i] << side;
        }
    }

    private void scatter(int position, int lane, boolean isAtJoin) {
        int tile = work.tiles[position];
        long[] page = tiles.past().page(tile);
        // Most oscillators repeat within 4 or 8 generations. After a step of that size, changes are found by comparing
        // with the present cells instead of with the older copy.
        long[] before = generations % 4 == 0 ? tiles.present().page(tile) : page;
        int groupWords = RowGroups.ROWS * shape.planes();
        int beyond = Long.SIZE - shape.halo() - reach;
        int start = tiles.past().offset(tile);
        int at = firstRow + lane;
        int left = 0;
        int any = 0;
        int right = 0;
        int end = RowGroups.end(work.groups[position]);
        for (int group = RowGroups.first(work.groups[position]); group < end; group++, at += groupWords * LANES) {
            int from = group * groupWords;
            int count = Math.min(groupWords, shape.words() - from);
            long columns = count == 8
                    ? scatterEight(page, before, start + from, at)
                    : scatterRows(page, before, start + from, count, at);
            left |= Block.any(columns << beyond) << group;
            any |= Block.any(columns) << group;
            right |= Block.any(columns >>> beyond) << group;
        }
        work.unwoken[position] = wake(tile, 0, left)
                | wake(tile, 1, any)
                | wake(tile, 2, right)
                | (isAtJoin && any != 0 ? Worklist.ACROSS_EDGES : 0);
    }

    /** Copies words from the panel back to a tile, and returns the columns that differ from {@code before}. */
    private long scatterRows(long[] page, long[] before, int start, int count, int at) {
        long core = shape.core();
        long columns = 0;
        for (int i = 0; i < count; i++) {
            long word = panel[at + i * LANES] & core;
            columns |= word ^ before[start + i];
            page[start + i] = word;
        }
        return columns;
    }

    /** An unrolled {@link #scatterRows} for exactly eight words. Setting up a loop would double the cost. */
    private long scatterEight(long[] page, long[] before, int start, int at) {
        long core = shape.core();
        long a = panel[at] & core;
        long b = panel[at + LANES] & core;
        long c = panel[at + 2 * LANES] & core;
        long d = panel[at + 3 * LANES] & core;
        long e = panel[at + 4 * LANES] & core;
        long f = panel[at + 5 * LANES] & core;
        long g = panel[at + 6 * LANES] & core;
        long h = panel[at + 7 * LANES] & core;
        long columns =
                (a ^ before[start]) | (b ^ before[start + 1]) | (c ^ before[start + 2]) | (d ^ before[start + 3]);
        columns |=
                (e ^ before[start + 4]) | (f ^ before[start + 5]) | (g ^ before[start + 6]) | (h ^ before[start + 7]);
        page[start] = a;
        page[start + 1] = b;
        page[start + 2] = c;
        page[start + 3] = d;
        page[start + 4] = e;
        page[start + 5] = f;
        page[start + 6] = g;
        page[start + 7] = h;
        return columns;
    }

    /**
     * Wakes the rows that some changed row groups can affect, in the left (0), middle (1) or right (2) column of the
     * nine tiles around. Returns the directions in which a tile is missing, since tiles cannot be made while threads
     * are stepping.
     */
    private int wake(int tile, int tileColumn, int changed) {
        int missing = 0;
        for (int tileRow = 0; changed != 0 && tileRow < 3; tileRow++) {
            int direction = 3 * tileRow + tileColumn;
            int groups = spread.reachedFrom(changed, tileRow);
            int neighbour = tiles.neighbour(tile, direction);
            if (neighbour == TileIndex.BLANK) {
                missing |= Block.any(groups) << direction;
            } else {
                woken.add(neighbour, groups);
            }
        }
        return missing;
    }
}
