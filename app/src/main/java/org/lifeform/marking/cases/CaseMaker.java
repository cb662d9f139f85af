package org.lifeform.marking.cases;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** Makes the cases of one cell type: the ends of the exercise's range, and then whatever a {@link FaultSearch} adds. */
final class CaseMaker {
    private static final int MOST_DRAWS = 60;

    /** Cells that may be worked out in search of one soup. */
    private static final int MOST_WORK = 1_000_000;

    /** Past what a byte can count. */
    static final int MANY_GENERATIONS = 300;

    private final SetPlan plan;
    private final Rule rule;

    /** Its sequence is fixed by Java's specification, so a seed gives the same cases everywhere. */
    private final Random random;

    CaseMaker(SetPlan plan, Rule rule, Random random) {
        this.plan = plan;
        this.rule = rule;
        this.random = random;
    }

    /** What does not depend on the rule, such as reading a long list, is tried on a set's first type alone. */
    List<Exercise> make(boolean isFirstType, Consumer<String> warnings) {
        Board largest = plan.largest();
        List<Exercise> cases = new ArrayList<>(List.of(gentle()));
        if (isFirstType) {
            cases.add(soup(plan.board(7, 11), 40, 0));
            cases.add(plan.cropped(Pattern.builder(rule).build(), plan.board(5, 3), 2));
            cases.add(dying());
            cases.add(standingStill());
        }
        if (!plan.isOnlySize()) {
            cases.add(lively(plan.board(largest.width(), 1), 75, 2));
            cases.add(lively(plan.board(1, largest.height()), 75, 2));
        }
        if (isFirstType && !plan.isOnlySize()) {
            cases.add(soup(plan.board(1, 1), 100, 1));
        }
        if (plan.assignment() != Assignment.TEXT && !plan.isOnlySize()) {
            cases.add(reachingOutside());
        }
        cases.add(lively(plan.board(19, 24), 35, isFirstType ? 200 : 40));
        if (isFirstType) {
            cases.add(lively(largest, 55, 12));
        }
        if (rule.equals(Rule.LIFE)) {
            cases.add(pentomino());
        }
        cases.addAll(new FaultSearch(cases.get(0)).find(this::patchySoup, warnings));
        return cases;
    }

    /** A block and a blinker, placed so that a program which mixes up its coordinates still has them on its board. */
    private Exercise gentle() {
        int left = 1 + random.nextInt(2);
        int row = 6 + random.nextInt(2);
        int column = 3 + random.nextInt(3);
        Pattern.Builder cells = Pattern.builder(rule);
        for (int cell = 0; cell < 4; cell++) {
            cells.set(left + cell % 2, 1 + cell / 2, 1);
        }
        for (int cell = 0; cell < 3; cell++) {
            cells.set(column + cell, row, 1);
        }
        // Twelve generations take an age past 9.
        return plan.cropped(cells.build(), plan.board(12 + random.nextInt(4), 10), 12);
    }

    private Exercise dying() {
        return draw(
                () -> plan.cropped(cells(4, 3, column -> 30), plan.board(6, 6), 6),
                run -> run.boards.get(0).population() > 1 && run.boards.get(4).population() == 0);
    }

    private Exercise standingStill() {
        Board board = plan.board(6, 4);
        Exercise still = draw(
                () -> plan.cropped(cells(3, 3, column -> 50), board, 8),
                run -> run.boards.get(8).population() > 0 && !isLively(run));
        return plan.exercise(still.listed, board, MANY_GENERATIONS);
    }

    /** The list goes two rows and columns past the board. */
    private Exercise reachingOutside() {
        Board board = plan.board(9, 6);
        return draw(
                () -> plan.exercise(cells(board.width() + 2, board.height() + 2, column -> 45), board, 4),
                CaseMaker::isLively);
    }

    /** Where the exercise has it on a board of 70 by 40, and as near the middle on any other. */
    private Exercise pentomino() {
        Board board = plan.board(70, 40);
        BigInteger right = BigInteger.valueOf((board.width() - 70) * 45L / 70);
        BigInteger down = BigInteger.valueOf((board.height() - 40) / 2);
        return plan.cropped(Patterns.bundled("methusalah").moved(right, down), board, 100);
    }

    /** The left has any density, so that every count can arise, and the right one that lasts. */
    private Exercise patchySoup() {
        int height = 4 + 2 * rule.range() + random.nextInt(5);
        Board board = plan.board(height + 1 + random.nextInt(6), height);
        int patch = board.width() - random.nextInt(board.width() / 2 + 1);
        int percent = 5 + random.nextInt(91);
        return plan.exercise(
                cells(board.width(), board.height(), column -> column < patch ? percent : 35),
                board,
                4 + random.nextInt(rule.types().size() > 1 ? 17 : 5));
    }

    private Exercise lively(Board board, int percent, int generations) {
        return draw(() -> soup(board, percent, generations), CaseMaker::isLively);
    }

    private Exercise soup(Board board, int percent, int generations) {
        return plan.exercise(cells(board.width(), board.height(), column -> percent), board, generations);
    }

    private Pattern cells(int width, int height, IntUnaryOperator percentInColumn) {
        Pattern.Builder cells = Pattern.builder(rule);
        for (int cell = 0; cell < width * height; cell++) {
            cells.set(
                    cell % width, cell / width, random.nextInt(100) < percentInColumn.applyAsInt(cell % width) ? 1 : 0);
        }
        return cells.build();
    }

    /** The first that suits, or the last: under some rules none will. */
    private static Exercise draw(Supplier<Exercise> source, Predicate<Exercise> suits) {
        Exercise run = source.get();
        for (int left = Math.min(MOST_DRAWS, MOST_WORK / run.size()); left > 0 && !suits.test(run); left--) {
            run = source.get();
        }
        return run;
    }

    /** Tells whether a run is still alive and changing at its end. */
    static boolean isLively(Exercise run) {
        BoardState last = run.boards.get(run.generations);
        return last.population() > 0
                && !Arrays.equals(
                        last.states(), run.boards.get(run.generations - 1).states());
    }
}
