package org.lifeform.marking.mistake;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.apache.commons.lang3.ArrayUtils;
import org.lifeform.marking.Marking;
import org.lifeform.marking.exercise.Assignment;
import org.lifeform.marking.exercise.CountTable;
import org.lifeform.marking.exercise.Exercise;
import org.lifeform.marking.exercise.OutputFormat;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.mistake.SimulatedStudent.OldAge;
import org.lifeform.marking.mistake.SimulatedStudent.Order;
import org.lifeform.marking.mistake.SimulatedStudent.Reverts;
import org.lifeform.pattern.Edges;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/** Lists the known faults that a program for an exercise can have. */
public final class Faults {
    private Faults() {}

    /** Returns every known fault except a wrong outcome for one neighbour count, which {@link CountFaults} lists. */
    public static List<Fault> named(Exercise exercise, Rule rule) {
        List<Fault> faults = new ArrayList<>();
        new EdgeFaults(faults).add(exercise.edges() == Edges.WRAP);
        addSteps(faults);
        if (exercise.output().isLastOnly()) {
            addWrongLastBoard(faults, exercise.ranges().generations().getMaximum() > 1);
        } else {
            addWrongLengths(faults);
        }
        addStarts(faults, exercise);
        if (exercise.output().showsAges()) {
            addAges(faults);
            addOldAges(faults);
        } else if (exercise.name().equals(Assignment.LIFE1.toString())) {
            faults.add(new Fault(
                    Mistake.LIFE2_OUTPUT,
                    "This is what life2 prints, but it was checked as life1, which shows every live cell as X.",
                    student -> student.showsAges = true));
        }
        CountTable.of(rule).ifPresent(table -> {
            addNeighbours(faults, rule.typeName(0), table.neighbourhood(0));
            CountFaults.noOvercrowding(table).ifPresent(faults::add);
        });
        if (rule.types().size() > 1) {
            String type = rule.typeName(0);
            faults.add(new Fault(
                    Mistake.COUNTS_OWN_TYPE,
                    "A live cell of any type counts as a neighbour.",
                    student -> student.countsOwnType = true));
            addMorph(faults, Reverts.AT_DEATH, "A cell is a " + type + " cell again when it dies.");
            addMorph(faults, Reverts.AT_NEXT_STEP, "A cell that has morphed still follows the " + type + " rule.");
            addMorph(faults, Reverts.AT_BIRTH, "A cell is born as a " + type + " cell.");
        }
        return faults;
    }

    /** Returns the fault of printing the wrong symbols, guessing the student's symbols from the first wrong board. */
    static Optional<Fault> otherSymbols(Marking marking) {
        Problem problem = marking.problem();
        if (marking.wrongBoard() < 0
                || problem.rule().stateCount() > 2
                || problem.exercise.output().showsAges()) {
            return Optional.empty();
        }
        int[] right = String.join("", problem.rightRows.get(marking.wrongBoard()))
                .codePoints()
                .toArray();
        int[] printed = String.join("", marking.wrongRows()).codePoints().toArray();
        int live = ArrayUtils.indexOf(right, problem.symbol(1));
        int dead = ArrayUtils.indexOf(right, problem.symbol(0));
        if (printed.length != right.length || live < 0 || dead < 0 || printed[live] == printed[dead]) {
            return Optional.empty();
        }
        return Optional.of(new Fault(
                Mistake.WRONG_SYMBOLS,
                "Print " + SafeText.quote(Character.toString(problem.symbol(1))) + " for a live cell and "
                        + SafeText.quote(Character.toString(problem.symbol(0))) + " for a dead one."
                        + (problem.exercise.isOwn() ? "" : " If your course has its own symbols, give --symbols."),
                student -> student.symbols = state -> printed[state == 1 ? live : dead]));
    }

    private static void addSteps(List<Fault> faults) {
        for (Order order : List.of(Order.IN_PLACE_BY_ROWS, Order.IN_PLACE_BY_COLUMNS)) {
            faults.add(new Fault(
                    Mistake.UPDATES_IN_PLACE,
                    "Later cells see earlier ones already changed. Count on the old board, and write to a new one.",
                    student -> student.order = order));
        }
        faults.add(new Fault(
                Mistake.ROWS_ARE_ONE_LIST,
                "Every row of the new board comes out the same. In Python, [[0] * columns] * rows repeats one list: make each row separately.",
                student -> student.sharesRows = true));
        faults.add(new Fault(
                Mistake.NEVER_STEPS,
                "The starting board is printed unchanged. Is the next board worked out, and does it replace the old one?",
                student -> student.order = Order.NOT_AT_ALL));
        faults.add(new Fault(
                Mistake.EVERY_CELL_DIES,
                "The board is empty after one step. Check that neighbours are counted, and that live cells are written to the new board.",
                student -> student.killsEveryCell = true));
    }

    private static void addNeighbours(List<Fault> faults, String type, Neighbourhood neighbourhood) {
        faults.add(new Fault(
                Mistake.COUNTS_ITSELF,
                "A cell is not its own neighbour: leave out the middle of the square.",
                student -> student.countsItself = true));
        if (neighbourhood.contains(1, 1) && neighbourhood.contains(1, 0)) {
            faults.add(new Fault(
                    Mistake.ONLY_DIAGONAL_NEIGHBOURS,
                    "Neighbours in the cell's own row or column are not counted. Skip a place only if both its row and its column are the cell's own.",
                    student -> student.skips = (dx, dy) -> dx == 0 || dy == 0));
            faults.add(new Fault(
                    Mistake.NO_DIAGONAL_NEIGHBOURS,
                    "Only the cells above, below and to the sides are counted. The diagonal ones are neighbours too.",
                    student -> student.skips = (dx, dy) -> dx != 0 && dy != 0));
        }
        if (neighbourhood.range() > 1) {
            faults.add(new Fault(
                    Mistake.ONLY_8_NEIGHBOURS,
                    type + " with 8 neighbours",
                    "Only the adjacent cells are counted. A " + type + " cell has " + neighbourhood.size()
                            + " neighbours.",
                    student -> student.skips = (dx, dy) -> Math.abs(dx) > 1 || Math.abs(dy) > 1));
        }
    }

    private static void addWrongLengths(List<Fault> faults) {
        String length = "N generations are N + 1 boards: the starting one, and one after each step.";
        faults.add(new Fault(Mistake.ONE_GENERATION_TOO_MANY, length, student -> student.lastShown++));
        faults.add(new Fault(Mistake.ONE_GENERATION_TOO_FEW, length, student -> student.lastShown--));
        String first = "The starting board is missing: print it before the first step.";
        faults.add(new Fault(Mistake.ONE_GENERATION_TOO_FEW, first, student -> student.firstShown++));
        faults.add(new Fault(
                Mistake.ONE_GENERATION_TOO_MANY,
                "Every board is a step ahead. " + first,
                student -> student.showLater(1)));
        faults.add(new Fault(Mistake.PRINTS_ONLY_THE_LAST, length, student -> student.firstShown = student.lastShown));
    }

    private static void addWrongLastBoard(List<Fault> faults, boolean hasSeveralSteps) {
        String steps = "The starting board is generation 0, so generation N comes after exactly N steps.";
        faults.add(new Fault(Mistake.ONE_GENERATION_TOO_MANY, steps, student -> student.showLater(1)));
        if (hasSeveralSteps) {
            faults.add(new Fault(Mistake.ONE_GENERATION_TOO_FEW, steps, student -> student.showLater(-1)));
        }
        for (int first : new int[] {0, 1}) {
            faults.add(new Fault(
                    Mistake.PRINTS_EVERY_GENERATION,
                    "Print one board only, after the last step.",
                    student -> student.firstShown = Math.min(first, student.lastShown)));
        }
    }

    private static void addStarts(List<Fault> faults, Exercise exercise) {
        faults.add(new Fault(
                Mistake.ROWS_AND_COLUMNS_SWAPPED, "The board is printed on its side, a column to a line.", student -> {
                    student.swapsCoordinates = true;
                    student.swapsSize = true;
                }));
        if (!exercise.gives("pairs", "xy")) {
            return;
        }
        faults.add(new Fault(
                Mistake.ROWS_AND_COLUMNS_SWAPPED,
                exercise.gives("xy")
                        ? "Each pair in the input is x, the column, and then y, the row."
                        : "Each pair in the input is the row first, then the column.",
                student -> student.swapsCoordinates = true));
        faults.add(new Fault(
                Mistake.WIDTH_AND_HEIGHT_SWAPPED,
                "The width is the number of columns, and the height the number of rows.",
                student -> student.swapsSize = true));
        for (int shift : new int[] {-1, 1}) {
            faults.add(new Fault(
                    Mistake.COORDINATES_FROM_1,
                    "Every cell starts one place " + (shift < 0 ? "up and to the left" : "down and to the right")
                            + ". The top row and the left column are number 0.",
                    student -> student.shift = shift));
        }
    }

    private static void addAges(List<Fault> faults) {
        for (int[] ages : new int[][] {{1, 1}, {1, 0}, {0, 1}}) {
            faults.add(new Fault(Mistake.AGES_FROM_1, "Starting and newborn cells have age 0.", student -> {
                student.startingAge = ages[0];
                student.newbornAge = ages[1];
            }));
        }
        for (OldAge oldAge : List.of(OldAge.KEPT, OldAge.ADDED_TO)) {
            faults.add(new Fault(
                    Mistake.AGES_NOT_RESET,
                    "A cell that dies and is born again starts at age 0.",
                    student -> student.oldAge = oldAge));
        }
    }

    private static void addOldAges(List<Fault> faults) {
        faults.add(new Fault(
                Mistake.LIFE1_OUTPUT,
                "This is what life1 prints, but it was checked as life2, which shows each live cell's age.",
                student -> student.showsAges = false));
        faults.add(new Fault(
                Mistake.AGES_SUMMED,
                "An old neighbour counts for more than a new one. Add 1 for each live neighbour, whatever its age.",
                student -> student.sumsAges = true));
        String advice = "Ages 0 to 9 are digits, and every age from 10 on is X.";
        faults.add(new Fault(Mistake.X_AT_WRONG_AGE, advice, student -> student.oldFrom = OutputFormat.OLD_AGE - 1));
        List<IntFunction<String>> pastNine = List.of(
                age -> Character.toString('0' + age), Integer::toString, age -> Integer.toString(age % 10), age -> "9");
        for (IntFunction<String> shown : pastNine) {
            for (int oldFrom : new int[] {OutputFormat.OLD_AGE + 1, Integer.MAX_VALUE}) {
                faults.add(new Fault(Mistake.X_AT_WRONG_AGE, advice, student -> {
                    student.oldFrom = oldFrom;
                    student.pastNine = shown;
                }));
            }
        }
    }

    private static void addMorph(List<Fault> faults, Reverts reverts, String seen) {
        faults.add(new Fault(
                Mistake.MORPH_DOES_NOT_LAST,
                seen + " It should keep its new type for good, alive or dead.",
                student -> student.reverts = reverts));
    }
}
