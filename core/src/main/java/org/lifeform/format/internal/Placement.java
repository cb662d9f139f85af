package org.lifeform.format.internal;

import java.math.BigInteger;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Transition;

/** Puts a file's cells under their rule and on their board, and warns of what that loses. */
final class Placement {
    private Placement() {}

    static Pattern finish(ParsedFile draft, Overrides overrides) {
        Pattern pattern = Pattern.of(draft.rule(), new PlacedCells(draft.cells, draft.x, draft.y));
        Rule rule = overrides.rule == null ? draft.rule() : overrides.rule;
        if (!rule.behavesAs(draft.rule()) && hasOtherStates(draft.cells)) {
            draft.warn("only its live cells are kept: the other states of " + draft.rule() + " are lost under " + rule);
        } else if (rule.wall() != Transition.NONE && hasStatesAbove(draft.cells, rule.wall(), rule)) {
            draft.warn("its marks (states above " + rule.wall() + ") are kept, but do not spread as they do in Golly;"
                    + " the live cells are the same");
        }
        pattern = pattern.withRule(rule);
        Board size = overrides.size == null ? draft.board : overrides.size;
        if (size.isBounded()) {
            boolean wraps = overrides.wraps == null ? draft.board.wraps() : overrides.wraps;
            pattern = onBoard(
                    pattern,
                    wraps
                            ? Board.wrapped(size.width(), size.height())
                            : Board.withDeadEdges(size.width(), size.height()),
                    draft);
        }
        return draft.notes.attachTo(pattern).withGeneration(draft.generation);
    }

    /** Tells whether any cell is in a state above 1. */
    static boolean hasOtherStates(Cells cells) {
        return cells.planes() > 1 && !cells.count(StateSet.OCCUPIED).equals(cells.count(StateSet.only(1)));
    }

    private static boolean hasStatesAbove(Cells cells, int last, Rule rule) {
        if (rule.stateCount() <= last + 1) {
            return false;
        }
        BigInteger above = cells.count(StateSet.OCCUPIED);
        for (int state = 1; state <= last; state++) {
            above = above.subtract(cells.count(StateSet.only(state)));
        }
        return above.signum() > 0;
    }

    private static Pattern onBoard(Pattern pattern, Board board, ParsedFile draft) {
        int dx = 0;
        int dy = 0;
        if (draft.origin == ParsedFile.Origin.MIDDLE) {
            dx = board.width() / 2;
            dy = board.height() / 2;
        } else if (draft.origin == ParsedFile.Origin.NONE && board.contains(draft.width - 1, draft.height - 1)) {
            dx = board.width() / 2 - (int) draft.width / 2;
            dy = board.height() / 2 - (int) draft.height / 2;
        }
        Cells cells = pattern.cells().cells();
        if (cells instanceof Quadtree tree) {
            double blocks =
                    Math.ceil((double) board.width() / Block.SIDE) * Math.ceil((double) board.height() / Block.SIDE);
            new SparseCells.Builder(tree.planes()).checkRoom(Math.min(blocks, tree.blockCount()));
        }
        Pattern placed =
                pattern.moved(BigInteger.valueOf(dx), BigInteger.valueOf(dy)).withBoard(board);
        BigInteger lost =
                cells.count(StateSet.OCCUPIED).subtract(placed.cells().cells().count(StateSet.OCCUPIED));
        if (lost.signum() > 0) {
            boolean one = lost.equals(BigInteger.ONE);
            draft.warn(lost + (one ? " cell lies" : " cells lie") + " outside the board, which is " + board.width()
                    + " wide and " + board.height() + " high, and " + (one ? "is" : "are") + " left out");
        }
        return placed;
    }
}
