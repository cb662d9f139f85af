package org.lifeform.analysis.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.rule.Rule;

/** The cells whose state is not 0, in reading order: the form in which single objects are taken apart and compared. */
public final class CellList {
    /** One cell. Lists are compared through {@link #compareTo}, as a record's own equals is slow to link. */
    public record Cell(long x, long y, int state) implements Comparable<Cell> {
        @Override
        public int compareTo(Cell other) {
            int order = y != other.y ? Long.compare(y, other.y) : Long.compare(x, other.x);
            return order != 0 ? order : state - other.state;
        }
    }

    private final Cell[] cells;
    private final Box box;

    public CellList(List<Cell> unsorted) {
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
        Blocks.forEach(pattern, (x, y, words) -> {
            for (int row = 0; row < Block.SIDE; row++) {
                for (long rest = Block.occupied(words, row); rest != 0; rest &= rest - 1) {
                    int column = Long.numberOfTrailingZeros(rest);
                    found.add(new Cell(x + column, y + row, Block.stateAt(words, column, row)));
                }
            }
        });
        return new CellList(found);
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

    /** The position in the list of the cell at (x, y), or -1. */
    public int indexOf(long x, long y, Board board) {
        long column = board.wraps() ? Math.floorMod(x, board.width()) : x;
        long row = board.wraps() ? Math.floorMod(y, board.height()) : y;
        int index = firstFrom(column, row);
        return index < cells.length && cells[index].x == column && cells[index].y == row ? index : -1;
    }

    private int firstFrom(long x, long y) {
        int low = 0;
        int high = cells.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            Cell cell = cells[middle];
            if (cell.y < y || (cell.y == y && cell.x < x)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Visits the index of every cell at most {@code distance} columns and rows from (x, y), some perhaps twice. */
    public void forEachNear(long x, long y, int distance, Board board, IntConsumer visitor) {
        for (long near = y - distance; near <= y + distance; near++) {
            if (board.wraps()) {
                long row = Math.floorMod(near, board.height());
                long from = Math.floorMod(x - distance, board.width());
                forEachInRow(from, from + 2L * distance, row, visitor);
                forEachInRow(0, from + 2L * distance - board.width(), row, visitor);
            } else {
                forEachInRow(x - distance, x + distance, near, visitor);
            }
        }
    }

    private void forEachInRow(long from, long to, long y, IntConsumer visitor) {
        if (from <= to) {
            for (int i = firstFrom(from, y); i < cells.length && cells[i].y == y && cells[i].x <= to; i++) {
                visitor.accept(i);
            }
        }
    }

    /** Adds these cells to a list, moved. */
    public void addTo(List<Cell> list, long dx, long dy, Board board) {
        for (Cell cell : cells) {
            long x = board.wraps() ? Math.floorMod(cell.x + dx, board.width()) : cell.x + dx;
            long y = board.wraps() ? Math.floorMod(cell.y + dy, board.height()) : cell.y + dy;
            list.add(new Cell(x, y, cell.state));
        }
    }

    public CellList moved(long dx, long dy, Board board) {
        List<Cell> moved = new ArrayList<>(cells.length);
        addTo(moved, dx, dy, board);
        return new CellList(moved);
    }

    public CellList inStates(IntPredicate wanted) {
        List<Cell> kept = new ArrayList<>();
        for (Cell cell : cells) {
            if (wanted.test(cell.state)) {
                kept.add(cell);
            }
        }
        return new CellList(kept);
    }

    /** The live cells alone, all in state 1. */
    public CellList live(Rule rule) {
        List<Cell> kept = new ArrayList<>();
        for (Cell cell : cells) {
            if (rule.isAlive(cell.state)) {
                kept.add(new Cell(cell.x, cell.y, 1));
            }
        }
        return new CellList(kept);
    }

    /** The same shape with its top-left corner at (0, 0), put together again if it lay across a wrapped edge. */
    public CellList shape(Board board) {
        return moved(-start(true, board), -start(false, board), board);
    }

    /** The leftmost column or the top row. Where edges wrap, that is the one after the widest gap. */
    long start(boolean ofColumns, Board board) {
        if (!board.wraps() || cells.length == 0) {
            return ofColumns ? box.left() : box.top();
        }
        long[] used = new long[cells.length];
        for (int i = 0; i < used.length; i++) {
            used[i] = ofColumns ? cells[i].x : cells[i].y;
        }
        Arrays.sort(used);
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
        return other instanceof CellList that && Arrays.compare(cells, that.cells) == 0;
    }

    @Override
    public int hashCode() {
        long hash = 0;
        for (Cell cell : cells) {
            hash = (hash + cell.x * 8191 + cell.y * 131 + cell.state) * 0x9E3779B97F4A7C15L;
        }
        return Long.hashCode(hash);
    }
}
