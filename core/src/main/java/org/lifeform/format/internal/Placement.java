package org.lifeform.format.internal;

import java.math.BigInteger;
import java.util.stream.IntStream;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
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

    static Pattern finish(ParsedFile parsed, Overrides overrides) {
        Pattern pattern = Pattern.of(parsed.rule(), new PlacedCells(parsed.cells, parsed.x, parsed.y));
        Rule rule = overrides.rule == null ? parsed.rule() : overrides.rule;
        if (!rule.behavesAs(parsed.rule()) && hasOtherStates(parsed.cells)) {
            parsed.warn(
                    "only its live cells are kept: the other states of " + parsed.rule() + " are lost under " + rule);
        } else if (rule.wall() != Transition.NONE && hasStatesAbove(parsed.cells, rule.wall(), rule)) {
            parsed.warn("its marks (states above " + rule.wall() + ") are kept, but do not spread as they do in Golly;"
                    + " the live cells are the same");
        }
        pattern = pattern.withRule(rule);
        Board size = overrides.size == null ? parsed.board : overrides.size;
        if (size.isBounded()) {
            Edges edges = overrides.edges == null ? parsed.board.edges() : overrides.edges;
            pattern = onBoard(pattern, Board.of(size.width(), size.height(), edges), parsed);
        }
        return parsed.notes.attachTo(pattern).withGeneration(parsed.generation);
    }

    /** Tells whether any cell is in a state above 1. */
    static boolean hasOtherStates(Cells cells) {
        return cells.planes() > 1 && !cells.count(StateSet.OCCUPIED).equals(cells.count(StateSet.only(1)));
    }

    private static boolean hasStatesAbove(Cells cells, int last, Rule rule) {
        return IntStream.range(last + 1, rule.stateCount())
                .anyMatch(state -> cells.count(StateSet.only(state)).signum() > 0);
    }

    private static Pattern onBoard(Pattern pattern, Board board, ParsedFile parsed) {
        int dx = 0;
        int dy = 0;
        if (parsed.origin == ParsedFile.Origin.MIDDLE) {
            dx = board.width() / 2;
            dy = board.height() / 2;
        } else if (parsed.origin == ParsedFile.Origin.NONE && board.contains(parsed.width - 1, parsed.height - 1)) {
            dx = board.width() / 2 - (int) parsed.width / 2;
            dy = board.height() / 2 - (int) parsed.height / 2;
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
            parsed.warn(lost + (one ? " cell lies" : " cells lie") + " outside the board, which is " + board.width()
                    + " wide and " + board.height() + " high, and " + (one ? "is" : "are") + " left out");
        }
        return placed;
    }
}
