package org.lifeform.analysis.internal;

import java.math.BigInteger;
import java.util.Optional;
import org.lifeform.Limits;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.rule.Rule;

/** Makes a pattern that behaves as the given one does, but whose generations are easier to compare. */
public final class Simplification {
    private Simplification() {}

    public static Pattern of(Pattern pattern) {
        return withParityInStates(nearOrigin(withoutMarks(withinReach(pattern))));
    }

    /**
     * Under a History or Super rule, removes the extra states that only mark cells, so that a glider's trail is not
     * taken for growth. A pattern with wall cells is left unchanged, because walls affect the live cells.
     */
    private static Pattern withoutMarks(Pattern pattern) {
        Rule unmarked = pattern.rule().annotations().unmarked();
        if (unmarked == null) {
            return pattern;
        }
        BigInteger walls =
                pattern.cells().cells().count(StateSet.only(pattern.rule().wall()));
        return walls.signum() > 0 ? pattern : pattern.withRule(unmarked);
    }

    /**
     * A B0 rule steps even and odd generations differently, so equal cells may have different futures. This puts live
     * cells in state 1 at even generations and in state 2 at odd ones, so that equal states do have equal futures.
     */
    private static Pattern withParityInStates(Pattern pattern) {
        if (!pattern.rule().alternates()) {
            return pattern;
        }
        int state = pattern.generation().testBit(0) ? 2 : 1;
        Pattern.Builder cells = Pattern.builder(pattern.rule().from(BigInteger.ZERO));
        CellList.of(pattern).stream().forEach(cell -> cells.set(cell.x(), cell.y(), state));
        return cells.build().withBoard(pattern.board()).withGeneration(pattern.generation());
    }

    /**
     * Returns an equal pattern whose cells can be visited one by one. If it is stored as a quadtree whose cells lie too
     * far from the centre for that, they are copied out into plain blocks.
     */
    public static Pattern withinReach(Pattern pattern) {
        return pattern.cells().cells() instanceof Quadtree tree && !tree.isWithinReach()
                ? pattern.withCells(pattern.cells().asBlocks(Limits.EXPANDED_CELLS, "the pattern"))
                : pattern;
    }

    /** Moves a distant pattern to the origin, so that its coordinates fit in a long. */
    private static Pattern nearOrigin(Pattern pattern) {
        Optional<Bounds> bounds = pattern.occupiedBounds();
        if (!pattern.board().isPlane() || bounds.isEmpty()) {
            return pattern;
        }
        // The pattern is moved by even distances, so that each cell of a triangular grid still points the same way.
        BigInteger x = bounds.get().x().clearBit(0);
        BigInteger y = bounds.get().y().clearBit(0);
        return x.bitLength() < 31 && y.bitLength() < 31 ? pattern : pattern.moved(x.negate(), y.negate());
    }
}
