package org.lifeform.pattern.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lifeform.Limits;
import org.lifeform.pattern.Point;

/** Splits cells into parts. Two cells are in the same part if they are at most two columns and two rows apart. */
public final class FloodFill {
    private static final int REACH = 2;

    /** The cells that are not yet in any part, as 64 by 64 blocks keyed by the position of their top-left cell. */
    private final Map<Point, long[]> blocks = new LinkedHashMap<>();

    private final SparseCells.Builder part;

    /** The cells of the current part whose surroundings have not been searched yet. */
    private final Deque<Point> frontier = new ArrayDeque<>();

    private FloodFill(Cells cells) {
        cells.forEachBlock((x, y, words) -> blocks.put(new Point(x, y), words.clone()));
        part = new SparseCells.Builder(cells.planes());
    }

    /** Splits the cells into groups of nearby cells. Each group keeps its position. */
    public static List<PlacedCells> parts(PlacedCells whole) {
        PlacedCells placed = whole.asBlocks(Limits.CENSUS_CELLS, "a pattern to split into parts");
        FloodFill fill = new FloodFill(placed.cells());
        List<PlacedCells> parts = new ArrayList<>();
        placed.cells().forEachBlock(Block.byCell((x, y, state) -> {
            if (fill.take(x, y)) {
                parts.add(placed.with(fill.finishPart()));
            }
        }));
        return parts;
    }

    private Cells finishPart() {
        while (!frontier.isEmpty()) {
            Point cell = frontier.pop();
            for (int dy = -REACH; dy <= REACH; dy++) {
                for (int dx = -REACH; dx <= REACH; dx++) {
                    take(cell.x() + dx, cell.y() + dy);
                }
            }
        }
        return part.build();
    }

    /** Moves a cell into the current part. Returns false if the cell is empty or has been taken already. */
    private boolean take(long x, long y) {
        long[] words = blocks.get(new Point(Block.start(x), Block.start(y)));
        int column = (int) (x - Block.start(x));
        int row = (int) (y - Block.start(y));
        int state = words == null ? 0 : Block.stateAt(words, column, row);
        if (words == null || state == 0) {
            return false;
        }
        for (int i = row; i < words.length; i += Block.SIDE) {
            words[i] &= ~(1L << column);
        }
        part.set(x, y, state);
        frontier.push(new Point(x, y));
        return true;
    }
}
