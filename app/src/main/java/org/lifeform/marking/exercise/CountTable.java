package org.lifeform.marking.exercise;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;

/** A rule under which a cell's next state depends only on its own state and on how many of its neighbours are alive. */
public record CountTable(Rule rule) {

    /** Returns the table for a rule, or nothing if the rule depends on more than the number of live neighbours. */
    public static Optional<CountTable> of(Rule rule) {

        return rule.countsNeighbours() ? Optional.of(new CountTable(rule)) : Optional.empty();
    }

    public Neighbourhood neighbourhood(int state) {
        return rule.transition(state).neighbourhood();
    }

    /** Returns the next state of a cell in the given state, for each number of live neighbours from 0 up. */
    public int[] next(int state) {
        return IntStream.rangeClosed(0, neighbourhood(state).size())
                .map(rule.transition(state)::next)
                .toArray();
    }

    /** Returns the states to test with every neighbour count. The dying states of a Generations rule are left out. */
    public List<Integer> countingStates() {
        return IntStream.range(0, rule.stateCount())
                .filter(state -> state < 2
                        || !rule.types().isEmpty()
                        || IntStream.of(next(state)).distinct().count() > 1)
                .boxed()
                .toList();
    }

    /** Returns words such as "a dead Conway cell with 3 live neighbours". */
    public String describe(int state, int count) {
        return (rule.isAlive(state) ? "a live " : "a dead ")
                + (rule.types().isEmpty() ? "" : rule.typeName(state) + " ") + "cell with "
                + Figures.counted(count, "live neighbour");
    }
}
