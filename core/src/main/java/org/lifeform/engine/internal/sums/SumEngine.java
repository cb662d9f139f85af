package org.lifeform.engine.internal.sums;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.internal.Budget;
import org.lifeform.engine.internal.ThreadedEngine;
import org.lifeform.kernel.sums.SumKernel;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Piece;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.rule.Rule;

/**
 * Runs a rule that is stepped by running sums, on any board. It keeps a byte for each cell, in square tiles. It steps
 * one generation at a time, and in each tile only the rectangle that the last changes can affect.
 */
public final class SumEngine extends ThreadedEngine {
    private static final int CELLS_WORTH_SHARING = 20_000;

    private final Rule rule;
    private final Board board;

    private final ByteTiles tiles;
    private final byte[] emptyTile;
    private final List<Worker> members;

    /** For each tile, a rectangle around the cells that may be about to change. */
    private Map<Point, Region> awake = new HashMap<>();

    private @Nullable PlacedCells view;
    private boolean stepped;
    private volatile boolean abandoned;

    /** The next states of a rectangle of cells, and the smaller rectangle around those that changed. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Change(Region stepped, byte[] next, Region changed) {}

    private final class Worker {
        private final SumKernel kernel;
        private byte[][] window = {};

        Worker(SumKernel kernel) {
            this.kernel = kernel;
        }

        @Nullable
        Change step(Region area) {
            int range = rule.range();
            int width = (int) (area.right() - area.left());
            int height = (int) (area.bottom() - area.top());
            if (window.length == 0) {
                window = new byte[tiles.side + 2 * range][tiles.side + 2 * range];
            }
            tiles.read(area.widened(range), window);
            byte[] next = new byte[width * height];
            kernel.step(
                    window,
                    width,
                    height,
                    (int) (area.left() + area.top() + originX.longValue() + originY.longValue()) & 1,
                    next);
            Region changed = null;
            for (int row = 0; row < height; row++) {
                byte[] before = window[range + row];
                int first = Arrays.mismatch(next, row * width, (row + 1) * width, before, range, range + width);
                if (first >= 0) {
                    int last = width - 1;
                    while (next[row * width + last] == before[range + last]) {
                        last--;
                    }
                    Region part = new Region(
                            area.left() + first, area.top() + row, area.left() + last + 1, area.top() + row + 1);
                    changed = changed == null ? part : changed.union(part);
                }
            }
            return changed == null ? null : new Change(area, next, changed);
        }
    }

    public SumEngine(Pattern pattern, Supplier<SumKernel> kernels, int threads, long memory) {
        super(pattern, threads, memory);
        this.rule = pattern.rule();
        this.board = pattern.board();

        // Each tile is read with a border as wide as the rule's range, so a long range needs larger tiles.
        this.tiles = new ByteTiles(board, Math.min(2048, Math.max(256, 16 * Integer.highestOneBit(rule.range()))));
        this.emptyTile = new byte[tiles.side * tiles.side];
        this.members = Stream.generate(kernels).limit(threads).map(Worker::new).toList();
        Map<Point, Region> filled = new HashMap<>();
        pattern.cells().cells().forEachBlock((x, y, words) -> {
            Point tile = tiles.tileOf(new Point(x, y));
            byte[] cells = tiles.writable(tile);
            Block.byCell((column, row, state) -> cells[tiles.indexOf(new Point(column, row))] = (byte) state)
                    .visit(x, y, words);
            filled.merge(tile, new Region(x, y, x + Block.SIDE, y + Block.SIDE), Region::union);
            checkRoom(tiles.size());
        });
        filled.values().forEach(this::wakeAround);
        if (!rule.isQuiescent()) {
            checkRoom((double) board.width() * board.height() / emptyTile.length);
            wakeAround(new Region(0, 0, board.width(), board.height()));
        }
    }

    private void checkRoom(double tileCount) {
        if (tileCount * emptyTile.length > (double) memory) {
            throw Budget.outgrown("sums", memory);
        }
    }

    @Override
    public BigInteger stride(BigInteger most, BooleanSupplier stop) {
        if (awake.isEmpty()) {
            return most;
        }
        List<Region> areas = List.copyOf(awake.values());
        for (Region area : areas) {
            Region.checkReach(area.left(), area.top());
        }
        double cells = areas.stream().mapToDouble(Region::area).sum();
        checkRoom(tiles.size() + 2 * cells / emptyTile.length);
        @Nullable Change[] changes = new Change[areas.size()];
        abandoned = false;
        workers.run(areas.size(), cells < CELLS_WORTH_SHARING ? 1 : workers.size(), (task, member) -> {
            if (abandoned || (member == 0 && stop.getAsBoolean())) {
                abandoned = true;
            } else {
                changes[task] = members.get(member).step(areas.get(task));
            }
        });
        if (abandoned) {
            return BigInteger.ZERO;
        }
        awake = new HashMap<>();
        for (Change change : changes) {
            if (change != null) {
                commit(change);
            }
        }
        stepped = true;
        view = null;
        return BigInteger.ONE;
    }

    private void commit(Change change) {
        Point corner = new Point(change.stepped.left(), change.stepped.top());
        byte[] cells = tiles.writable(tiles.tileOf(corner));
        int width = (int) (change.stepped.right() - corner.x());
        for (int row = 0; row * width < change.next.length; row++) {
            System.arraycopy(change.next, row * width, cells, tiles.indexOf(corner) + row * tiles.side, width);
        }
        tiles.dropIfEmpty(tiles.tileOf(corner), emptyTile);
        wakeAround(change.changed);
    }

    private void wakeAround(Region changed) {
        for (Piece piece : board.pieces(changed.widened(rule.range()))) {
            piece.cells().forEachSquare(tiles.side, (x, y, part) -> awake.merge(new Point(x, y), part, Region::union));
        }
    }

    @Override
    public PlacedCells view() {
        if (view == null) {
            view = placed(tiles.toCells(rule.planes()));
        }
        return view;
    }

    @Override
    public void set(long x, long y, int state) {
        Point cell = new Point(Region.relative(x, originX), Region.relative(y, originY));
        tiles.writable(tiles.tileOf(cell))[tiles.indexOf(cell)] = (byte) state;
        wakeAround(new Region(cell.x(), cell.y(), cell.x() + 1, cell.y() + 1));
        view = null;
    }

    @Override
    public Load load() {
        return new Load(tiles.size(), awake.size());
    }

    @Override
    public String kernel() {
        return stepped ? "scalar" : "none";
    }
}
