package org.lifeform.format.internal;

import java.math.BigInteger;
import org.lifeform.LifeException;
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

/** Makes a pattern of a parsed file by applying its rule and its board, and warns of any cells that this loses. */
final class Placement {
    private Placement() {}

    static Pattern finish(ParsedFile parsed, Overrides overrides) {
        Pattern pattern = Pattern.of(parsed.rule(), new PlacedCells(parsed.cells, parsed.x, parsed.y));
        Rule rule = parsed.rules.chosen();
        if (!rule.behavesAs(parsed.rule()) && hasOtherStates(parsed.cells)) {
            if (overrides.rule == null) {
                throw new LifeException("its cells are of the types "
                                + parsed.rule().types() + ", but the definitions given lead to " + rule.types())
                        .advising(": leave out --types, or add --cell to start its live cells afresh");
            }
            parsed.noteLoss("the states other than alive and dead");
            parsed.warnings.add(
                    "only its live cells are kept: the other states of " + parsed.rule() + " are lost under " + rule);
        }
        pattern = pattern.withRule(rule);
        Board board = board(parsed, overrides);
        if (!board.equals(Board.PLANE)) {
            pattern = onBoard(pattern, board, parsed);
        }
        return parsed.notes.attachTo(pattern).withGeneration(parsed.generation);
    }

    private static Board board(ParsedFile parsed, Overrides overrides) {
        Board size = overrides.size == null ? parsed.board : overrides.size;
        Edges edges = overrides.edges == null ? parsed.board.edges() : overrides.edges;
        if (!size.equals(Board.PLANE)) {
            Board shift = overrides.edges == null
                    ? parsed.board
                    : size.equals(overrides.size) && size.edges() == edges ? size : Board.PLANE;
            return size.withEdges(edges).shifted(shift.shiftX(), shift.shiftY());
        }
        return parsed.isPicture && overrides.edges != null && overrides.size == null
                ? Board.of(parsed.width, parsed.height, edges)
                : size;
    }

    /** Tells whether any cell is in a state above 1. */
    static boolean hasOtherStates(Cells cells) {
        return cells.planes() > 1 && !cells.count(StateSet.OCCUPIED).equals(cells.count(StateSet.only(1)));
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
        Pattern placed = pattern.moved(dx, dy).withBoard(board);
        BigInteger lost = pattern.occupiedCount().subtract(placed.occupiedCount());
        if (lost.signum() > 0) {
            boolean one = lost.equals(BigInteger.ONE);
            parsed.noteLoss(lost + (one ? " cell" : " cells") + " outside the board");
            parsed.warnings.add(
                    lost + (one ? " cell lies" : " cells lie") + " outside the board, which is " + board.width()
                            + " wide and " + board.height() + " high, and " + (one ? "is" : "are") + " left out");
        }
        return placed;
    }
}
