package org.lifeform.rule.internal.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.rule.internal.Diagram;
import org.lifeform.text.Figures;

/**
 * Turns a {@link RuleTable} into a decision diagram, by reading one cell at a time and tracking which lines of the
 * table can still match. The unmatched part of a line is a {@link Rest}, and each distinct list of them becomes a node.
 * If a line's neighbours may come in any order, the orders are not written out. Instead, each cell may match any entry
 * of the line that is not yet matched.
 */
final class TableFold implements Diagram.Fold {
    /** The most steps for expanding a rule table: about two seconds, and 100 times what Golly's own tables need. */
    private static final long MOST_WORK = 200_000_000;

    private static final int WORK_PER_SUMMARY = 40;
    private static final int WORK_PER_STATE = 10;

    /** Sets of states are numbered, and this is the number of the set that holds every state. */
    private static final int ANY_STATE = 0;

    private final RuleTable table;
    private final BitSet everyState = new BitSet();
    private final Map<BitSet, Integer> setNumbers = new HashMap<>();
    private final List<BitSet> sets = new ArrayList<>();
    private final Map<List<Integer>, Rest> rests = new HashMap<>();
    private final Map<List<Rest>, Integer> listNumbers = new HashMap<>();
    private final List<List<Rest>> lists = new ArrayList<>();
    private long work;
    private long held;

    private final class Rest {
        final List<Integer> cells;
        final boolean anyOrder;
        final int output;

        /** Whether this line of the rule table is sure to match, whatever states the unread neighbours have. */
        final boolean certain;

        final List<List<Rest>> after = new ArrayList<>();
        long lastListed = -1;

        Rest(List<Integer> cells, boolean anyOrder, int output) {
            this.cells = cells;
            this.anyOrder = anyOrder;
            this.output = output;
            this.certain = Collections.frequency(cells, ANY_STATE) == cells.size();
        }

        /**
         * Returns how many of a table line's unmatched entries the next cell may be matched against: all of them if the
         * neighbours may come in any order, and otherwise only the first.
         */
        int slots() {
            return anyOrder ? cells.size() : 1;
        }

        List<Rest> after(int state) {
            if (after.isEmpty()) {
                followAll();
            }
            return after.get(state);
        }

        private void followAll() {
            hold(table.states());
            after.addAll(Collections.nCopies(table.states(), List.of()));
            for (int slot = 0; slot < slots(); slot++) {
                if (slot == 0 || !cells.get(slot).equals(cells.get(slot - 1))) {
                    List<Integer> others = new ArrayList<>(cells);
                    BitSet matched = sets.get(others.remove(slot));
                    List<Rest> next = List.of(rest(others, anyOrder, output));
                    for (int state = matched.nextSetBit(0); state >= 0; state = matched.nextSetBit(state + 1)) {
                        List<Rest> earlier = after.get(state);
                        after.set(
                                state,
                                earlier.isEmpty()
                                        ? next
                                        : Stream.concat(earlier.stream(), next.stream())
                                                .toList());
                    }
                }
            }
        }
    }

    private TableFold(RuleTable table) {
        this.table = table;
        everyState.set(0, table.states());
        numberOf(everyState);
    }

    static Diagram diagram(RuleTable table) {
        return Diagram.of(table.order(), table.states(), 0, new TableFold(table));
    }

    @Override
    public long then(long summary, int cell, int state) {
        if (cell == 0) {
            List<BitSet> anything = Collections.nCopies(table.order().size() - 1, everyState);
            List<Rest> matching = new ArrayList<>();
            for (RuleTable.Case each : table.cases()) {
                if (each.cells().get(0).get(state)) {
                    hold(each.cells().size());
                    matching.add(first(each.cells().subList(1, each.cells().size()), each.anyOrder(), each.output()));
                }
            }
            matching.add(first(anything, false, state));
            return summarise(matching, List::of);
        }
        return summarise(lists.get((int) summary), rest -> rest.after(state));
    }

    /** Groups the next cell's states. Two states share a branch if every table entry accepts both or neither. */
    @Override
    public int[] firstAlike(long summary, int cell, int states) {
        if (cell == 0) {
            return Diagram.Fold.super.firstAlike(summary, cell, states);
        }
        spend((long) WORK_PER_STATE * states);
        BitSet asked = new BitSet();
        for (Rest rest : lists.get((int) summary)) {
            for (int slot = 0; slot < rest.slots(); slot++) {
                asked.set(rest.cells.get(slot));
            }
        }
        BitSet[] within = new BitSet[states];
        Arrays.setAll(within, state -> new BitSet());
        for (int set = asked.nextSetBit(0); set >= 0; set = asked.nextSetBit(set + 1)) {
            BitSet members = sets.get(set);
            spend(members.cardinality());
            for (int state = members.nextSetBit(0); state >= 0; state = members.nextSetBit(state + 1)) {
                within[state].set(set);
            }
        }
        Map<BitSet, Integer> first = new HashMap<>();
        int[] alike = new int[states];
        Arrays.setAll(alike, state -> first.merge(within[state], state, Math::min));
        return alike;
    }

    private Rest first(List<BitSet> neighbours, boolean anyOrder, int output) {
        List<Integer> numbers = new ArrayList<>(neighbours.size());
        neighbours.forEach(set -> numbers.add(numberOf(set)));
        if (anyOrder) {
            Collections.sort(numbers);
        }
        return rest(numbers, anyOrder, output);
    }

    private int numberOf(BitSet set) {
        return setNumbers.computeIfAbsent(set, unused -> {
            sets.add(set);
            return sets.size() - 1;
        });
    }

    private Rest rest(List<Integer> cells, boolean anyOrder, int output) {
        List<Integer> key = new ArrayList<>(cells);
        key.add(anyOrder ? ~output : output);
        return rests.computeIfAbsent(key, unused -> new Rest(cells, anyOrder, output));
    }

    private long summarise(List<Rest> before, Function<Rest, List<Rest>> following) {
        spend(WORK_PER_SUMMARY + before.size());
        List<Rest> live = new ArrayList<>();
        for (int i = 0; i < before.size() && (live.isEmpty() || !live.get(live.size() - 1).certain); i++) {
            for (Rest rest : following.apply(before.get(i))) {
                if (rest.lastListed != work && (live.isEmpty() || !live.get(live.size() - 1).certain)) {
                    rest.lastListed = work;
                    live.add(rest);
                }
            }
        }
        // The last candidate line always matches, so the lines just before it are dropped if they give the same state.
        while (live.size() > 1 && live.get(live.size() - 2).output == live.get(live.size() - 1).output) {
            live.remove(live.size() - 2);
        }
        if (live.size() == 1) {
            return ~live.get(0).output;
        }
        return listNumbers.computeIfAbsent(live, unused -> {
            hold(live.size());
            lists.add(live);
            return lists.size() - 1;
        });
    }

    private void spend(long more) {
        work += more;
        if (work > MOST_WORK) {
            throw new LifeException(
                    "the rule table is past the limit of " + Figures.of(MOST_WORK) + " steps to expand");
        }
    }

    private void hold(int entries) {
        held += entries;
        if (held > Limits.TABLE_ENTRIES) {
            throw Diagram.tooLarge();
        }
    }
}
