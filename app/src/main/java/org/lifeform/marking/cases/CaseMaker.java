package org.lifeform.marking.cases;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.lifeform.format.Patterns;
import org.lifeform.marking.exercise.CountTable;
import org.lifeform.marking.exercise.Exercise;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.exercise.Ranges;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/**
 * Makes the problems of a test set for one rule. It starts with extreme cases, such as an empty board, the thinnest
 * boards and the largest board, and then adds the random boards that a {@link FaultSearch} picks.
 */
final class CaseMaker {
    private static final int MOST_DRAWS = 60;

    /** The most cell updates to spend on trying random boards, when looking for one that suits a test. */
    private static final int MOST_WORK = 1_000_000;

    private final Exercise exercise;
    private final Rule rule;

    /** Java specifies the exact sequence of {@link Random}, so a seed gives the same test cases on every machine. */
    private final Random random;

    /** Whether random starting boards use every cell state, as a rule table such as WireWorld needs. */
    private final boolean startsWithEveryState;

    CaseMaker(Exercise exercise, Rule rule, Random random) {
        this.exercise = exercise;
        this.rule = rule;
        this.random = random;
        this.startsWithEveryState =
                rule.stateCount() > 2 && CountTable.of(rule).isEmpty() && !exercise.gives("pairs", "xy");
    }

    /** Makes the problems. Those that test only reading and printing are made just for the set's first rule. */
    List<Problem> make(boolean isFirstRule, Consumer<String> warnings) {
        Ranges ranges = exercise.ranges();
        Board largest = exercise.largestBoard();
        List<Problem> problems = new ArrayList<>(List.of(blockAndBlinker()));
        if (isFirstRule) {
            problems.add(soup(exercise.nearestBoard(7, 11), 40, 0));
            problems.add(cropped(Pattern.builder(rule).build(), exercise.nearestBoard(5, 3), 2));
            problems.add(dying());
            problems.add(standingStill());
        }
        if (!ranges.hasOneSize()) {
            problems.add(lively(exercise.nearestBoard(largest.width(), 1), thinPercent(), 2));
            problems.add(lively(exercise.nearestBoard(1, largest.height()), thinPercent(), 2));
        }
        if (isFirstRule && !ranges.hasOneSize()) {
            problems.add(soup(exercise.nearestBoard(1, 1), 100, 1));
        }
        if (ranges.listsOutside()) {
            problems.add(listingCellsOutside());
        }
        problems.add(lively(exercise.nearestBoard(19, 24), 35, isFirstRule ? 200 : 40));
        if (isFirstRule) {
            problems.add(lively(largest, 55, 12));
        }
        if (rule.equals(Rule.LIFE)) {
            problems.add(rPentomino());
        }
        problems.addAll(new FaultSearch(problems.get(0)).find(this::patchySoup, warnings));
        return problems;
    }

    /** Returns the density for the thinnest boards. It is high if a board can be one row, where cells die easily. */
    private int thinPercent() {
        return exercise.ranges().rows().contains(1) ? 75 : 40;
    }

    /** Places a block and a blinker where they stay on the board even if a program swaps rows and columns. */
    private Problem blockAndBlinker() {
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
        // The run lasts 13 generations, so that the block's age reaches two digits and the blinker ends turned.
        return cropped(cells.build(), exercise.nearestBoard(12 + random.nextInt(4), 10), 13);
    }

    private Problem dying() {
        return draw(
                () -> cropped(cells(4, 3, column -> 30), exercise.nearestBoard(6, 6), 6),
                run -> run.boards.get(0).population() > 1
                        && run.boards.get(Math.min(4, run.generations)).population() == 0);
    }

    private Problem standingStill() {
        Board board = exercise.nearestBoard(6, 4);
        Problem still = draw(
                () -> cropped(cells(3, 3, column -> 50), board, 8),
                run -> run.boards.get(run.generations).population() > 0 && !run.isLively());
        return exercise.nearestProblem(still.listed, board, Ranges.MANY_GENERATIONS);
    }

    private Problem listingCellsOutside() {
        Board board = exercise.nearestBoard(9, 6);
        return draw(
                () -> exercise.nearestProblem(cells(board.width() + 2, board.height() + 2, column -> 45), board, 4),
                Problem::isLively);
    }

    /** Makes the R-pentomino problem, placed as in the classic games on 70 by 40 and in proportion on other sizes. */
    private Problem rPentomino() {
        Board board = exercise.nearestBoard(70, 40);
        BigInteger right = BigInteger.valueOf((board.width() - 70) * 45L / 70);
        BigInteger down = BigInteger.valueOf((board.height() - 40) / 2);
        return cropped(Patterns.bundled("methusalah").moved(right, down), board, 100);
    }

    /**
     * Makes a small random board in two parts. The left part has a random density, so that every number of neighbours
     * can occur. The right part is 35% alive, so that the board is unlikely to die out.
     */
    private Problem patchySoup() {
        int height = 4 + 2 * rule.range() + random.nextInt(5);
        Board board = exercise.nearestBoard(height + 1 + random.nextInt(6), height);
        int patch = board.width() - random.nextInt(board.width() / 2 + 1);
        int percent = 5 + random.nextInt(91);
        int generations = 4 + random.nextInt(rule.types().size() > 1 ? 17 : 5);
        // If only the last board is printed, half of the cases take one step, where errors are easiest to see.
        boolean isShort = exercise.output().isLastOnly() && random.nextBoolean();
        return exercise.nearestProblem(
                cells(board.width(), board.height(), column -> column < patch ? percent : 35),
                board,
                isShort ? 1 : generations);
    }

    private Problem lively(Board board, int percent, int generations) {
        return draw(() -> soup(board, percent, generations), Problem::isLively);
    }

    private Problem soup(Board board, int percent, int generations) {
        return exercise.nearestProblem(cells(board.width(), board.height(), column -> percent), board, generations);
    }

    /** Makes a problem whose input file lists only the cells that lie on the board. */
    private Problem cropped(Pattern cells, Board board, int generations) {
        return exercise.nearestProblem(cells.withBoard(board), board, generations);
    }

    private Pattern cells(int width, int height, IntUnaryOperator percentInColumn) {
        Pattern.Builder cells = Pattern.builder(rule);
        for (int cell = 0; cell < width * height; cell++) {
            if (random.nextInt(100) < percentInColumn.applyAsInt(cell % width)) {
                cells.set(
                        cell % width,
                        cell / width,
                        startsWithEveryState ? 1 + random.nextInt(rule.stateCount() - 1) : 1);
            }
        }
        return cells.build();
    }

    /** Makes random problems until one passes a test. If none does within the limits, it returns the last. */
    private static Problem draw(Supplier<Problem> source, Predicate<Problem> suits) {
        Problem run = source.get();
        for (int left = Math.min(MOST_DRAWS, MOST_WORK / run.size()); left > 0 && !suits.test(run); left--) {
            run = source.get();
        }
        return run;
    }
}
