package org.lifeform.marking.mistake;

import static org.lifeform.marking.mistake.Mistake.AGES_FROM_1;
import static org.lifeform.marking.mistake.Mistake.AGES_NOT_RESET;
import static org.lifeform.marking.mistake.Mistake.AGES_SUMMED;
import static org.lifeform.marking.mistake.Mistake.COORDINATES_FROM_1;
import static org.lifeform.marking.mistake.Mistake.COUNTS_ITSELF;
import static org.lifeform.marking.mistake.Mistake.COUNTS_OWN_TYPE;
import static org.lifeform.marking.mistake.Mistake.LIFE1_OUTPUT;
import static org.lifeform.marking.mistake.Mistake.LIFE2_OUTPUT;
import static org.lifeform.marking.mistake.Mistake.MORPH_DOES_NOT_LAST;
import static org.lifeform.marking.mistake.Mistake.NO_OVERCROWDING;
import static org.lifeform.marking.mistake.Mistake.ONE_GENERATION_TOO_FEW;
import static org.lifeform.marking.mistake.Mistake.ONE_GENERATION_TOO_MANY;
import static org.lifeform.marking.mistake.Mistake.ONLY_8_NEIGHBOURS;
import static org.lifeform.marking.mistake.Mistake.ROWS_AND_COLUMNS_SWAPPED;
import static org.lifeform.marking.mistake.Mistake.UPDATES_IN_PLACE;
import static org.lifeform.marking.mistake.Mistake.WIDTH_AND_HEIGHT_SWAPPED;
import static org.lifeform.marking.mistake.Mistake.WRONG_COUNT;
import static org.lifeform.marking.mistake.Mistake.X_AT_WRONG_AGE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.marking.cases.Assignment;
import org.lifeform.marking.mistake.SimulatedStudent.OldAge;
import org.lifeform.marking.mistake.SimulatedStudent.Order;
import org.lifeform.marking.mistake.SimulatedStudent.Reverts;
import org.lifeform.pattern.Ages;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Transition;

/** The known faults that apply to an assignment and a rule. */
public final class Faults {
    /** Beyond this many counts in a rule, trying each in place of each other takes too long. */
    private static final int MOST_EXCHANGES = 2000;

    private Faults() {}

    /** All but the wrong counts. */
    public static List<Fault> named(Assignment assignment, Rule rule) {
        List<Fault> faults = new ArrayList<>();
        EdgeFaults.addTo(faults);
        addSteps(faults);
        addStarts(faults);
        if (assignment == Assignment.LIFE2) {
            addAges(faults);
            addOldAges(faults);
        } else if (assignment == Assignment.LIFE1) {
            faults.add(new Fault(
                    LIFE2_OUTPUT,
                    "This is what life2 prints, but it was checked as life1, which shows every live cell as X.",
                    student -> student.showsAges = true));
        }
        if (crowdedCounts(rule, 1).findAny().isPresent()) {
            faults.add(new Fault(
                    NO_OVERCROWDING,
                    "A live cell with too many live neighbours stays alive, but should die.",
                    Faults::spareCrowded));
        }
        if (rule.range() > 1) {
            String type = rule.typeName(0);
            int neighbours = rule.transition(0).neighbourhood().size();
            faults.add(new Fault(
                    ONLY_8_NEIGHBOURS,
                    type + " with 8 neighbours",
                    "Only the adjacent cells are counted. A " + type + " cell has " + neighbours + " neighbours.",
                    student -> student.adjacentOnly = true));
        }
        if (rule.types().size() > 1) {
            String type = rule.typeName(0);
            faults.add(new Fault(
                    COUNTS_OWN_TYPE,
                    "A live cell of any type counts as a neighbour.",
                    student -> student.countsOwnType = true));
            addMorph(faults, Reverts.AT_DEATH, "A cell is a " + type + " cell again when it dies.");
            addMorph(faults, Reverts.AT_NEXT_STEP, "A cell that has morphed still follows the " + type + " rule.");
            addMorph(faults, Reverts.AT_BIRTH, "A cell is born as a " + type + " cell.");
        }
        return faults;
    }

    private static void addSteps(List<Fault> faults) {
        for (Order order : List.of(Order.IN_PLACE_BY_ROWS, Order.IN_PLACE_BY_COLUMNS)) {
            faults.add(new Fault(
                    UPDATES_IN_PLACE,
                    "Later cells see earlier ones already changed. Count on the old board, and write to a new one.",
                    student -> student.order = order));
        }
        faults.add(new Fault(
                COUNTS_ITSELF,
                "A cell is not its own neighbour: leave out the middle of the square.",
                student -> student.countsItself = true));
        String length = "N generations are N + 1 boards: the starting one, and one after each step.";
        faults.add(new Fault(ONE_GENERATION_TOO_MANY, length, student -> student.lastShown++));
        faults.add(new Fault(ONE_GENERATION_TOO_FEW, length, student -> student.lastShown--));
        String first = "The starting board is missing: print it before the first step.";
        faults.add(new Fault(ONE_GENERATION_TOO_FEW, first, student -> student.firstShown++));
        faults.add(new Fault(ONE_GENERATION_TOO_MANY, "Every board is a step ahead. " + first, student -> {
            student.firstShown++;
            student.lastShown++;
        }));
    }

    private static void addStarts(List<Fault> faults) {
        faults.add(new Fault(
                ROWS_AND_COLUMNS_SWAPPED,
                "Each pair in the input is the row first, then the column.",
                student -> student.swapsCoordinates = true));
        faults.add(new Fault(
                ROWS_AND_COLUMNS_SWAPPED, "The board is printed on its side, a column to a line.", student -> {
                    student.swapsCoordinates = true;
                    student.swapsSize = true;
                }));
        faults.add(new Fault(
                WIDTH_AND_HEIGHT_SWAPPED,
                "The width is the number of columns, and the height the number of rows.",
                student -> student.swapsSize = true));
        for (int shift : new int[] {-1, 1}) {
            faults.add(new Fault(
                    COORDINATES_FROM_1,
                    "Every cell starts one place " + (shift < 0 ? "up and to the left" : "down and to the right")
                            + ". The top row and the left column are number 0.",
                    student -> student.shift = shift));
        }
    }

    private static void addAges(List<Fault> faults) {
        for (int[] ages : new int[][] {{1, 1}, {1, 0}, {0, 1}}) {
            faults.add(new Fault(AGES_FROM_1, "Starting and newborn cells have age 0.", student -> {
                student.startingAge = ages[0];
                student.newbornAge = ages[1];
            }));
        }
        for (OldAge oldAge : List.of(OldAge.KEPT, OldAge.ADDED_TO)) {
            faults.add(new Fault(
                    AGES_NOT_RESET,
                    "A cell that dies and is born again starts at age 0.",
                    student -> student.oldAge = oldAge));
        }
    }

    private static void addOldAges(List<Fault> faults) {
        faults.add(new Fault(
                LIFE1_OUTPUT,
                "This is what life1 prints, but it was checked as life2, which shows each live cell's age.",
                student -> student.showsAges = false));
        faults.add(new Fault(
                AGES_SUMMED,
                "An old neighbour counts for more than a new one. Add 1 for each live neighbour, whatever its age.",
                student -> student.sumsAges = true));
        String advice = "Ages 0 to 9 are digits, and every age from 10 on is X.";
        faults.add(new Fault(X_AT_WRONG_AGE, advice, student -> student.oldFrom = Ages.OLDEST - 1));
        List<IntFunction<String>> pastNine = List.of(
                age -> Character.toString('0' + age), Integer::toString, age -> Integer.toString(age % 10), age -> "9");
        for (IntFunction<String> shown : pastNine) {
            for (int oldFrom : new int[] {Ages.OLDEST + 1, Integer.MAX_VALUE}) {
                faults.add(new Fault(X_AT_WRONG_AGE, advice, student -> {
                    student.oldFrom = oldFrom;
                    student.pastNine = shown;
                }));
            }
        }
    }

    /** The counts above the highest on which a live cell survives. */
    private static IntStream crowdedCounts(Rule rule, int state) {
        int counts = rule.transition(state).inputs();
        List<Integer> survives = rule.types().get(rule.typeNumber(state)).survives();
        return IntStream.range(survives.isEmpty() ? counts : Collections.max(survives) + 1, counts);
    }

    private static void spareCrowded(SimulatedStudent student) {
        Rule rule = student.exercise.rule();
        for (int type = 0; type < rule.types().size(); type++) {
            int live = rule.state(type, true);
            crowdedCounts(rule, live).forEach(count -> student.next[live][count] = live);
        }
    }

    private static void addMorph(List<Fault> faults, Reverts reverts, String seen) {
        faults.add(new Fault(
                MORPH_DOES_NOT_LAST,
                seen + " It should keep its new type for good, alive or dead.",
                student -> student.reverts = reverts));
    }

    /** Each count with another outcome than the rule gives it. */
    static List<Fault> changedCounts(Rule rule) {
        List<Fault> faults = new ArrayList<>();
        for (int state = 0; state < rule.stateCount(); state++) {
            Transition transition = rule.transition(state);
            Set<Integer> outcomes = new LinkedHashSet<>(List.of(rule.state(rule.typeNumber(state), false)));
            IntStream.range(0, transition.inputs()).map(transition::next).forEach(outcomes::add);
            if (outcomes.size() == 1) {
                outcomes.add(rule.state(rule.typeNumber(state), true));
            }
            for (int count = 0; count < transition.inputs(); count++) {
                for (int outcome : outcomes) {
                    if (outcome != transition.next(count)) {
                        faults.add(new Fault(
                                WRONG_COUNT, describe(rule, state, count, outcome), set(state, count, outcome)));
                    }
                }
            }
        }
        return faults;
    }

    /** Each two counts with their outcomes exchanged, as in survival on 3 and 4 rather than 2 and 3. */
    static List<Fault> exchangedCounts(Rule rule) {
        List<Fault> faults = new ArrayList<>();
        for (int state = 0; state < rule.stateCount(); state++) {
            Transition transition = rule.transition(state);
            for (int low = 0; low < transition.inputs(); low++) {
                for (int high = low + 1; high < transition.inputs() && faults.size() < MOST_EXCHANGES; high++) {
                    int lowGets = transition.next(high);
                    int highGets = transition.next(low);
                    if (lowGets != highGets) {
                        faults.add(new Fault(
                                WRONG_COUNT,
                                describe(rule, state, low, lowGets) + " " + describe(rule, state, high, highGets),
                                set(state, low, lowGets).andThen(set(state, high, highGets))));
                    }
                }
            }
        }
        return faults;
    }

    private static Consumer<SimulatedStudent> set(int state, int count, int outcome) {
        return student -> student.next[state][count] = outcome;
    }

    private static String describe(Rule rule, int state, int count, int outcome) {
        return StringUtils.capitalize(cell(rule, state, count)) + " is " + describe(rule, state, outcome)
                + " next, but should be "
                + describe(rule, state, rule.transition(state).next(count)) + ".";
    }

    /** Such as "a dead Conway cell with 3 live neighbours". */
    public static String cell(Rule rule, int state, int count) {
        return (rule.isAlive(state) ? "a live " : "a dead ") + rule.typeName(state) + " cell with " + count
                + (count == 1 ? " live neighbour" : " live neighbours");
    }

    private static String describe(Rule rule, int state, int outcome) {
        if (rule.typeNumber(outcome) != rule.typeNumber(state)) {
            return "a live " + rule.typeName(outcome) + " cell";
        }
        return rule.isAlive(outcome) ? "alive" : "dead";
    }
}
