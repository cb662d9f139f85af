package org.lifeform.engine.internal.simple;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.internal.Budget;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.Point;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.rule.Rule;

/** Applies the rule's definition to one cell at a time: the judge of the other engines, and the quickest to start. */
public final class SimpleEngine implements Engine {
    /** What a map entry costs, generously, with its share of the next generation and the candidates. */
    private static final int BYTES_PER_CELL = 400;

    private final Rule rule;
    private final Board board;
    private final long memory;
    private final BigInteger originX;
    private final BigInteger originY;

    /** Every cell whose state is not 0. */
    private Map<Point, Integer> cells = new HashMap<>();

    private @Nullable PlacedCells view;

    public SimpleEngine(Pattern pattern, long memory) {
        this.rule = pattern.rule();
        this.board = pattern.board();
        this.memory = memory;
        this.originX = pattern.cells().x();
        this.originY = pattern.cells().y();
        // Here and in stateAround a lambda would slow the start of life1.
        pattern.cells().cells().forEachBlock(new Block.Visitor() {
            @Override
            public void visit(long x, long y, long[] words) {
                for (int row = 0; row < Block.SIDE; row++) {
                    for (long rest = Block.occupied(words, row); rest != 0; rest &= rest - 1) {
                        int column = Long.numberOfTrailingZeros(rest);
                        cells.put(new Point(x + column, y + row), Block.stateAt(words, column, row));
                    }
                }
                checkRoom(cells.size());
            }
        });
    }

    @Override
    public BigInteger stride(BigInteger most, BooleanSupplier stop) {
        Map<Point, Integer> next = new HashMap<>();
        Set<Point> decided = new HashSet<>();
        // Only a cell within range of one that is not 0 can be anything but 0 next.
        for (Point occupied : cells.keySet()) {
            if (stop.getAsBoolean()) {
                return BigInteger.ZERO;
            }
            for (int dy = -rule.range(); dy <= rule.range(); dy++) {
                for (int dx = -rule.range(); dx <= rule.range(); dx++) {
                    Point cell = offset(occupied, dx, dy);
                    if (board.contains(cell.x(), cell.y()) && decided.add(cell)) {
                        int state = rule.next(stateAround(cell));
                        if (state != 0) {
                            next.put(cell, state);
                        }
                    }
                }
            }
            checkRoom(Math.max(next.size(), decided.size() / 3));
        }
        cells = next;
        view = null;
        return BigInteger.ONE;
    }

    private IntBinaryOperator stateAround(Point cell) {
        return new IntBinaryOperator() {
            @Override
            public int applyAsInt(int right, int down) {
                return cells.getOrDefault(offset(cell, right, down), 0);
            }
        };
    }

    private Point offset(Point from, int dx, int dy) {
        return board.wraps()
                ? new Point(Math.floorMod(from.x() + dx, board.width()), Math.floorMod(from.y() + dy, board.height()))
                : new Point(from.x() + dx, from.y() + dy);
    }

    private void checkRoom(long cellCount) {
        if (cellCount * BYTES_PER_CELL > memory) {
            throw Budget.outgrown("simple", memory);
        }
    }

    @Override
    public PlacedCells view() {
        if (view == null) {
            SparseCells.Builder blocks = new SparseCells.Builder(rule.planes());
            for (Map.Entry<Point, Integer> cell : cells.entrySet()) {
                blocks.set(cell.getKey().x(), cell.getKey().y(), cell.getValue());
            }
            view = new PlacedCells(blocks.build(), originX, originY);
        }
        return view;
    }

    @Override
    public PlacedCells snapshot() {
        return view();
    }

    @Override
    public void set(long x, long y, int state) {
        Point cell = new Point(Region.relative(x, originX), Region.relative(y, originY));
        if (state == 0) {
            cells.remove(cell);
        } else {
            cells.put(cell, state);
        }
        view = null;
    }

    /** The number of cells whose state is not 0, to which the cost of a generation is proportional. */
    public int size() {
        return cells.size();
    }
}
