package org.lifeform.engine.internal.simple;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.internal.Budget;
import org.lifeform.engine.internal.Engine;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.rule.Rule;

/**
 * Applies the rule's definition to one cell at a time. It is the quickest engine to start, and the others are tested
 * against it.
 */
public final class SimpleEngine implements Engine {
    /** A generous estimate of the memory for one cell, including its share of the next generation. */
    public static final int BYTES_PER_CELL = 400;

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
        pattern.cells().cells().forEachBlock(Block.byCell((x, y, state) -> {
            cells.put(new Point(x, y), state);
            checkRoom(cells.size());
        }));
    }

    @Override
    public BigInteger stride(BigInteger most, BooleanSupplier stop) {
        Map<Point, Integer> next = new HashMap<>();
        Set<Point> decided = new HashSet<>();
        Iterator<Point> sources = rule.isQuiescent()
                ? cells.keySet().iterator()
                : LongStream.range(0, (long) board.width() * board.height())
                        .mapToObj(i -> new Point(i % board.width(), i / board.width()))
                        .iterator();
        long parity = originX.longValue() + originY.longValue();
        // A cell can be occupied in the next generation only if an occupied cell is within the rule's range now.
        while (sources.hasNext()) {
            Point occupied = sources.next();
            for (int dy = -rule.range(); dy <= rule.range(); dy++) {
                if (stop.getAsBoolean()) {
                    return BigInteger.ZERO;
                }
                for (int dx = -rule.range(); dx <= rule.range(); dx++) {
                    Point cell = board.locate(occupied.x() + dx, occupied.y() + dy);
                    if (cell != null && decided.add(cell)) {
                        int state = rule.next(
                                cell.x() + parity,
                                cell.y(),
                                (right, down) ->
                                        cells.getOrDefault(board.locate(cell.x() + right, cell.y() + down), 0));
                        if (state != 0) {
                            Region.checkReach(cell.x(), cell.y());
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

    private void checkRoom(long cellCount) {
        if (cellCount * BYTES_PER_CELL > memory) {
            throw Budget.outgrown("simple", memory);
        }
    }

    @Override
    public PlacedCells view() {
        if (view == null) {
            SparseCells.Builder blocks = new SparseCells.Builder(rule.planes());
            cells.forEach((cell, state) -> blocks.set(cell.x(), cell.y(), state));
            view = new PlacedCells(blocks.build(), originX, originY);
        }
        return view;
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

    @Override
    public Load load() {
        return new Load(cells.size(), cells.size());
    }
}
