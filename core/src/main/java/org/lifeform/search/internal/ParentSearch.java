package org.lifeform.search.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Region;
import org.lifeform.search.SearchResult;

/** Looks for patterns that become exactly a target after some generations. */
public final class ParentSearch {
    /**
     * To prove that a pattern has no parent at all, it is surrounded by this many dead cells, and the cells beyond are
     * left free. Under Life that is enough for every finite Garden of Eden (Salo and Törmä, arXiv 1912.00692).
     */
    private static final int PADDING = 4;

    /** How long to spend on removing needless cells from each parent, if the search has no time limit. */
    private static final double THINNING_NANOS = 3e8;

    private final World world;
    private final int generations;
    private final int margin;
    private final Finds finds;

    /** The pattern whose parent is sought, moved to the origin along any endless direction. Parents are moved back. */
    private final Pattern target;

    private final BigInteger offsetX;
    private final BigInteger offsetY;
    private final Region box;

    public ParentSearch(Pattern original, int generations, int margin, Finds finds) {
        Board board = original.board();
        BigInteger start = original.generation().subtract(BigInteger.valueOf(generations));
        // A parent whose generation would be negative gets generation 0, or 1 if a B0 rule needs it to be odd.
        start = start.signum() >= 0
                ? start
                : original.rule().alternates() ? start.mod(BigInteger.TWO) : BigInteger.ZERO;
        this.world = new World(original.rule(), board, start);
        this.generations = generations;
        this.margin = margin;
        this.finds = finds;
        Bounds bounds = original.occupiedBounds().orElse(Bounds.of(0, 0, 1, 1));
        world.checkSize(cells(
                bounds.width().doubleValue() + 2.0 * margin, bounds.height().doubleValue() + 2.0 * margin));
        this.offsetX = board.width() == 0 ? bounds.x() : BigInteger.ZERO;
        this.offsetY = board.height() == 0 ? bounds.y() : BigInteger.ZERO;
        this.target = original.moved(offsetX.negate(), offsetY.negate());
        this.box = Region.clipped(
                bounds.x().subtract(offsetX), bounds.y().subtract(offsetY), bounds.width(), bounds.height());
    }

    /** Estimates how many cells a search covers in all its generations, given the size of the first generation. */
    private double cells(double width, double height) {
        double spread = (generations + 1.0) * world.rule.range();
        Board board = world.board;
        return generations
                * (board.width() == 0 ? width + spread : Math.min(width, board.width()) + spread)
                * (board.height() == 0 ? height + spread : Math.min(height, board.height()) + spread);
    }

    public SearchResult run() {
        Board board = world.board;
        String sought = generations == 1 ? "parent" : "ancestor " + generations + " generations back";
        Region near = box.widened(margin);
        Region whole = new Region(
                board.width() == 0 ? near.left() : 0, board.height() == 0 ? near.top() : 0,
                board.width() == 0 ? near.right() : board.width(),
                        board.height() == 0 ? near.bottom() : board.height());
        try {
            // The cells near the target are searched first, since a parent usually lies there and it is much quicker.
            if (world.rule.from(BigInteger.ZERO).isQuiescent() && near.area() < whole.area()) {
                searchIn(near);
            }
            if (finds.missing() > 0) {
                world.checkSize(
                        cells((double) (whole.right() - whole.left()), (double) (whole.bottom() - whole.top())));
                searchIn(whole);
            }
        } catch (Solver.Stopped stopped) {
            return finds.stopped(sought);
        }
        String onBoard = "on this board (" + board + ")";
        String close = "within a margin of " + margin + " around the pattern's bounding box";
        SearchResult result =
                finds.result(sought, board.isBounded() ? onBoard : board.isPlane() ? close : onBoard + " " + close);
        if (!result.patterns().isEmpty()) {
            return result;
        }
        boolean isEden = (board.isBounded() && generations == 1) || isGardenOfEden();
        String more = isEden
                ? " It is a Garden of Eden: no pattern " + (board.isPlane() ? "of any size" : "there")
                        + " turns into it."
                : board.isBounded() ? "" : " There may be one that reaches further out.";
        return new SearchResult(result.outcome(), List.of(), isEden, result.sentence() + more);
    }

    private void searchIn(Region area) {
        List<Map<Point, Integer>> known = new ArrayList<>(Collections.nCopies(generations, Map.of()));
        known.add(World.statesOf(target));
        ParentProblem problem = new ParentProblem(world, area, known);
        while (finds.missing() > 0) {
            BitSet solution = finds.solve(problem.formula).orElse(null);
            if (solution == null) {
                return;
            }
            Map<Point, Integer> cells = problem.first.read(solution);
            problem.first.forbid(cells);
            if (finds.isNew(world.pattern(cells))) {
                double nanos = Double.isFinite(finds.nanosLeft()) ? finds.nanosLeft() : THINNING_NANOS;
                Map<Point, Integer> thin =
                        new Thinning(world, area, checked(cells), finds, nanos / finds.missing()).run();
                // If removing needless cells gives a parent that was found before, the untrimmed parent is used.
                Pattern parent = checked(finds.isNew(world.pattern(thin)) ? thin : cells)
                        .get(0)
                        .moved(offsetX, offsetY);
                finds.add(parent, List.of(parent));
            }
        }
    }

    /** Returns the generations from a parent to the target, having checked that it does lead there. */
    private List<Pattern> checked(Map<Point, Integer> cells) {
        List<Pattern> history = World.history(world.pattern(cells), generations);
        finds.check(history.get(generations).equals(target));
        return history;
    }

    /**
     * Tries to prove that the target has no parent of any size, by showing that nothing turns into the target with a
     * border of dead cells, whatever lies beyond the border.
     */
    private boolean isGardenOfEden() {
        Formula formula = new Formula();
        Layer parent = new Layer(formula, world, Map.of());
        Layer child = new Layer(formula, world, World.statesOf(target));
        world.cellsIn(box.widened(PADDING + world.rule.range())).forEach(parent::free);
        world.cellsIn(box.widened(PADDING)).forEach(cell -> parent.requireStep(generations - 1, cell, child));
        try {
            return finds.solve(formula).isEmpty();
        } catch (Solver.Stopped notProved) {
            return false;
        }
    }
}
