package org.lifeform.analysis.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Orientation;

/** An immutable list of the cells whose state is not 0, row by row. Single objects are split up and compared in this form. */
public final class CellList {
    public record Cell(long x, long y, int state) implements Comparable<Cell> {
        @Override
        public int compareTo(Cell other) {
            int order = y != other.y ? Long.compare(y, other.y) : Long.compare(x, other.x);
            return order != 0 ? order : state - other.state;
        }
    }

    private final Cell[] cells;
    private final Box box;

    public CellList(Collection<Cell> unsorted) {
        cells = unsorted.toArray(new Cell[0]);
        Arrays.sort(cells);
        long left = Long.MAX_VALUE;
        long right = Long.MIN_VALUE;
        for (Cell cell : cells) {
            left = Math.min(left, cell.x);
            right = Math.max(right, cell.x);
        }
        box = cells.length == 0 ? new Box(0, 0, -1, -1) : new Box(left, cells[0].y, right, cells[cells.length - 1].y);
    }

    public static CellList of(Pattern pattern) {
        List<Cell> found = new ArrayList<>();
        forEachBlock(pattern, Block.byCell((x, y, state) -> found.add(new Cell(x, y, state))));
        return new CellList(found);
    }

    /**
     * Visits each block of 64 by 64 cells in a pattern, with the position of the block's top-left cell. That position
     * must fit in a long, and need not be a multiple of 64.
     */
    public static void forEachBlock(Pattern pattern, Block.Visitor visitor) {
        long dx = pattern.cells().x().longValue();
        long dy = pattern.cells().y().longValue();
        pattern.cells().cells().forEachBlock((x, y, words) -> visitor.visit(x + dx, y + dy, words));
    }

    public static CellList union(List<CellList> lists) {
        return new CellList(lists.stream().flatMap(CellList::stream).distinct().toList());
    }

    public Stream<Cell> stream() {
        return Arrays.stream(cells);
    }

    public Pattern toPattern(Rule rule, Board board) {
        Pattern.Builder pattern = Pattern.builder(rule);
        for (Cell cell : cells) {
            pattern.set(cell.x, cell.y, cell.state);
        }
        return pattern.build().withBoard(board);
    }

    public int size() {
        return cells.length;
    }

    public Cell get(int index) {
        return cells[index];
    }

    public Box box() {
        return box;
    }

    public boolean contains(Cell cell) {
        return Arrays.binarySearch(cells, cell) >= 0;
    }

    /** Returns the index of the cell at (x, y), or -1 if there is none. Beyond a joined edge, (x, y) wraps round. */
    public int indexOf(long x, long y, Board board) {
        Point at = board.locate(x, y);
        int index = at == null ? cells.length : firstFrom(at.x(), at.y());
        return at != null && index < cells.length && cells[index].x == at.x() && cells[index].y == at.y() ? index : -1;
    }

    /** Returns the index of the first cell that is at (x, y) or comes after that place in row-by-row order. */
    private int firstFrom(long x, long y) {
        // The list has no cell in state 0, so a binary search for one returns the index where it would belong.
        return -Arrays.binarySearch(cells, new Cell(x, y, 0)) - 1;
    }

    /** Visits the index of every cell at most {@code distance} columns and rows from (x, y), some perhaps twice. */
    public void forEachNear(long x, long y, int distance, Board board, IntConsumer visitor) {
        for (long row = y - distance; row <= y + distance; row++) {
            if (board.contains(x - distance, row) && board.contains(x + distance, row)) {
                for (int i = firstFrom(x - distance, row);
                        i < cells.length && cells[i].y == row && cells[i].x <= x + distance;
                        i++) {
                    visitor.accept(i);
                }
            } else {
                long across = row;
                LongStream.rangeClosed(x - distance, x + distance)
                        .mapToInt(column -> indexOf(column, across, board))
                        .filter(index -> index >= 0)
                        .forEach(visitor);
            }
        }
    }

    /** Receives the indexes of two cells that lie near each other. */
    public interface PairVisitor {
        void visit(int index, int otherIndex);
    }

    /** Visits each pair of one of these cells, moved by (dx, dy), and a cell of another list that is at most {@code distance} columns and rows from it. */
    public void forEachPair(
            long dx,
            long dy,
            CellList others,
            int distance,
            Board board,
            Runnable checkCancelled,
            PairVisitor visitor) {
        // Both lists are in the same order, so the search in each nearby row can go on from where the last cell's
        // ended.
        int[] firsts = new int[2 * distance + 1];
        for (int i = 0; i < cells.length; i++) {
            if (i % 1024 == 0) {
                checkCancelled.run();
            }
            int index = i;
            long x = cells[i].x + dx;
            long y = cells[i].y + dy;
            if (!board.contains(x - distance, y - distance) || !board.contains(x + distance, y + distance)) {
                others.forEachNear(x, y, distance, board, near -> visitor.visit(index, near));
                continue;
            }
            for (int row = 0; row < firsts.length; row++) {
                while (others.isBefore(firsts[row], x - distance, y - distance + row)) {
                    firsts[row]++;
                }
                for (int near = firsts[row]; others.isBefore(near, x + distance + 1, y - distance + row); near++) {
                    visitor.visit(i, near);
                }
            }
        }
    }

    /** Tells whether a cell with this index exists, and comes before (x, y) in row-by-row order. */
    private boolean isBefore(int index, long x, long y) {
        return index < cells.length && (cells[index].y < y || (cells[index].y == y && cells[index].x < x));
    }

    /** Groups the cells, by index, into clusters. Two cells at most {@code distance} apart are in the same cluster. */
    public UnionFind clusters(int distance, Board board, Runnable checkCancelled) {
        UnionFind clusters = new UnionFind(cells.length);
        forEachPair(0, 0, this, distance, board, checkCancelled, clusters::join);
        return clusters;
    }

    /** Splits cells on the plane into their {@link #clusters}, in the order of each cluster's first cell. */
    public List<CellList> split(int distance, Runnable checkCancelled) {
        UnionFind clusters = clusters(distance, Board.PLANE, checkCancelled);
        Map<Integer, List<Cell>> byRoot = new LinkedHashMap<>();
        for (int i = 0; i < cells.length; i++) {
            byRoot.computeIfAbsent(clusters.root(i), unused -> new ArrayList<>())
                    .add(cells[i]);
        }
        return byRoot.values().stream().map(CellList::new).toList();
    }

    /** Adds these cells to a list, each moved by (dx, dy). */
    public void addTo(List<Cell> list, long dx, long dy, Board board) {
        for (Cell cell : cells) {
            Point at = board.locate(cell.x + dx, cell.y + dy);
            list.add(
                    at == null ? new Cell(cell.x + dx, cell.y + dy, cell.state) : new Cell(at.x(), at.y(), cell.state));
        }
    }

    public CellList moved(long dx, long dy, Board board) {
        List<Cell> moved = new ArrayList<>(cells.length);
        addTo(moved, dx, dy, board);
        return new CellList(moved);
    }

    public CellList in(Orientation orientation) {
        return new CellList(stream()
                .map(cell -> new Cell(orientation.column(cell.x, cell.y), orientation.row(cell.x, cell.y), cell.state))
                .toList());
    }

    public CellList inStates(IntPredicate wanted) {
        return new CellList(stream().filter(cell -> wanted.test(cell.state)).toList());
    }

    /** Returns only the live cells, all put in state 1. */
    public CellList live(Rule rule) {
        return new CellList(stream()
                .filter(cell -> rule.isAlive(cell.state))
                .map(cell -> new Cell(cell.x, cell.y, 1))
                .toList());
    }

    /** Returns the cells moved so that their top-left corner is (0, 0). Cells that lay across a wrapped edge come together. */
    public CellList shape(Board board) {
        return moved(-start(true, board), -start(false, board), board);
    }

    /**
     * Returns the leftmost column that has a cell, or the top row if {@code ofColumns} is false. On a wrapped board,
     * this is the first column or row after the widest gap between the cells.
     */
    long start(boolean ofColumns, Board board) {
        if (!board.wraps() || cells.length == 0) {
            return ofColumns ? box.left() : box.top();
        }
        long[] used = stream().mapToLong(ofColumns ? Cell::x : Cell::y).sorted().toArray();
        long start = used[0];
        long widest = used[0] + (ofColumns ? board.width() : board.height()) - used[used.length - 1];
        for (int i = 1; i < used.length; i++) {
            if (used[i] - used[i - 1] > widest) {
                widest = used[i] - used[i - 1];
                start = used[i];
            }
        }
        return start;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellList that && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}
