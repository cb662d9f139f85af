package org.lifeform.marking.mistake;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.marking.exercise.CountTable;
import org.lifeform.rule.Rule;

/** Lists the faults in which a program counts neighbours correctly, but gives the wrong outcome for some count. */
final class CountFaults {
    /** The most faults to list that swap the outcomes of two neighbour counts. Simulating more would take too long. */
    private static final int MOST_EXCHANGES = 2000;

    private CountFaults() {}

    /** Returns the fault in which live cells never die of overcrowding, or nothing if the rule has no overcrowding. */
    static Optional<Fault> noOvercrowding(CountTable table) {
        if (crowdedCounts(table.next(1), 1).length == 0) {
            return Optional.empty();
        }
        return Optional.of(new Fault(
                Mistake.NO_OVERCROWDING,
                "A live cell with too many live neighbours stays alive, but should die.",
                student -> {
                    for (int state = 0; state < student.next.length; state++) {
                        boolean isAlive = student.problem.rule().isAlive(state);
                        for (int count : isAlive ? crowdedCounts(student.next[state], state) : new int[0]) {
                            student.next[state][count] = state;
                        }
                    }
                }));
    }

    private static int[] crowdedCounts(int[] next, int liveState) {
        int highest = IntStream.range(0, next.length)
                .filter(count -> next[count] == liveState)
                .max()
                .orElse(next.length);
        return IntStream.range(highest + 1, next.length).toArray();
    }

    /** Returns the faults in which exactly one combination of state and neighbour count has the wrong outcome. */
    static List<Fault> changed(Rule rule, CountTable table) {
        List<Fault> faults = new ArrayList<>();
        for (int state : table.countingStates()) {
            int[] next = table.next(state);
            Set<Integer> outcomes = new LinkedHashSet<>(List.of(rule.state(rule.typeNumber(state), false)));
            IntStream.of(next).forEach(outcomes::add);
            outcomes.add(rule.state(rule.typeNumber(state), true));
            outcomes.removeIf(outcome -> outcome >= rule.stateCount());
            for (int count = 0; count < next.length; count++) {
                for (int outcome : outcomes) {
                    if (outcome != next[count]) {
                        faults.add(new Fault(
                                Mistake.WRONG_COUNT,
                                describe(rule, table, state, count, outcome),
                                set(state, count, outcome)));
                    }
                }
            }
        }
        return faults;
    }

    /** Returns the faults that swap the outcomes of two counts, such as surviving on 3 or 4 instead of 2 or 3. */
    static List<Fault> exchanged(Rule rule, CountTable table) {
        List<Fault> faults = new ArrayList<>();
        for (int state : table.countingStates()) {
            int[] next = table.next(state);
            for (int low = 0; low < next.length; low++) {
                for (int high = low + 1; high < next.length && faults.size() < MOST_EXCHANGES; high++) {
                    if (next[low] != next[high]) {
                        faults.add(new Fault(
                                Mistake.WRONG_COUNT,
                                describe(rule, table, state, low, next[high]) + " "
                                        + describe(rule, table, state, high, next[low]),
                                set(state, low, next[high]).andThen(set(state, high, next[low]))));
                    }
                }
            }
        }
        return faults;
    }

    private static Consumer<SimulatedStudent> set(int state, int count, int outcome) {
        return student -> student.next[state][count] = outcome;
    }

    private static String describe(Rule rule, CountTable table, int state, int count, int outcome) {
        return StringUtils.capitalize(table.describe(state, count)) + " is " + describe(rule, state, outcome)
                + " next, but should be " + describe(rule, state, table.next(state)[count]) + ".";
    }

    private static String describe(Rule rule, int state, int outcome) {
        if (rule.typeNumber(outcome) == rule.typeNumber(state)) {
            return rule.isAlive(outcome) ? "alive" : "dead";
        }
        return rule.types().isEmpty() ? "in state " + outcome : "a live " + rule.typeName(outcome) + " cell";
    }
}
