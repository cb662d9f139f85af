package org.lifeform.marking.cases;

import java.math.BigInteger;
import java.util.List;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/**
 * What a test set is to cover.
 *
 * @param rules one for each cell type
 * @param largest the largest board that the course allows
 * @param isOnlySize whether it allows no other
 */
public record SetPlan(
        Assignment assignment, List<Rule> rules, Board largest, boolean isOnlySize, Exercise.Course course) {
    /** The board that is nearest to this size, of those that the course allows. */
    Board board(int width, int height) {
        return isOnlySize
                ? largest
                : Board.withDeadEdges(Math.min(width, largest.width()), Math.min(height, largest.height()));
    }

    /** A run of some listed cells, of which those outside the board stay dead. */
    Exercise exercise(Pattern listed, Board board, int generations) {
        return new Exercise(assignment, listed.withBoard(board), listed, BigInteger.valueOf(generations), course);
    }

    /** The same, with the cells outside the board left off the list. */
    Exercise cropped(Pattern cells, Board board, int generations) {
        return exercise(cells.withBoard(board), board, generations);
    }
}
