package org.lifeform.rule.internal;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.text.Figures;

/**
 * Holds any rule of range 1 as a decision diagram: a tree, with equal branches shared, that asks for the state of one
 * cell after another in a {@link CellOrder}. A node is the index of its row in {@link #entries}. The row has an entry
 * for each state, which is either the node that asks about the next cell, or {@code ~answer} once the next state is
 * known.
 *
 * @param entries the diagram's own array, which must not be changed
 */
@SuppressWarnings("ArrayRecordComponent") // The entries are compared by their contents.
public record Diagram(CellOrder order, int states, int[] entries, int root) implements Behaviour {

    /**
     * Describes a rule from which a diagram is to be built. It reads the cells one at a time, and keeps what matters
     * about those seen so far in a number that is not negative, the <b>summary</b>. The fewer different summaries, the
     * quicker the building.
     */
    public interface Fold {
        /**
         * Returns the summary after one more cell, or {@code ~answer} once the next state is known, as it must be after
         * the last cell.
         */
        long then(long summary, int cell, int state);

        /** Returns, for each state of the next cell, the lowest state that is known to lead to the same summary. */
        default int[] firstAlike(long summary, int cell, int states) {
            return IntStream.range(0, states).toArray();
        }
    }

    public static Diagram of(CellOrder order, int states, long start, Fold fold) {
        Builder builder = new Builder(order, states, fold);
        int root = builder.node(start, 0);
        return new Diagram(
                order,
                states,
                builder.rows.keySet().stream()
                        .flatMapToInt(row -> IntStream.of(row.array()).limit(states))
                        .toArray(),
                root);
    }

    private static final class Builder {
        private final int states;
        private final Fold fold;
        private final List<Map<Long, Integer>> known;

        /**
         * The nodes made so far. Each row ends with the number of the cell that it asks about, so that only nodes for
         * the same cell are shared.
         */
        private final Map<IntBuffer, Integer> rows = new LinkedHashMap<>();

        private long visited;

        Builder(CellOrder order, int states, Fold fold) {
            this.states = states;
            this.fold = fold;
            this.known = Stream.<Map<Long, Integer>>generate(HashMap::new)
                    .limit(order.size())
                    .toList();
        }

        int node(long summary, int cell) {
            Integer node = summary < 0
                    ? Integer.valueOf((int) summary)
                    : known.get(cell).get(summary);
            if (node == null) {
                node = newNode(summary, cell);
                known.get(cell).put(summary, node);
            }
            return node;
        }

        private int newNode(long summary, int cell) {
            visited += states;
            if (visited > Limits.TABLE_ENTRIES) {
                throw tooLarge();
            }
            int[] row = new int[states + 1];
            boolean settled = true;
            int[] alike = fold.firstAlike(summary, cell, states);
            for (int state = 0; state < states; state++) {
                row[state] = alike[state] < state ? row[alike[state]] : node(fold.then(summary, cell, state), cell + 1);
                settled &= row[state] < 0 && row[state] == row[0];
            }
            row[states] = cell;
            return settled ? row[0] : rows.computeIfAbsent(IntBuffer.wrap(row), unused -> rows.size() * states);
        }
    }

    /** Returns the refusal of a rule table that needs too large a diagram. */
    public static LifeException tooLarge() {
        return new LifeException(
                "the rule table is past the limit of " + Figures.of(Limits.TABLE_ENTRIES) + " entries");
    }

    @Override
    public int range() {
        return 1;
    }

    @Override
    public boolean reads(int state, int dx, int dy) {
        return (dx != 0 || dy != 0) && order.holds(dx, dy);
    }

    @Override
    public int next(IntBinaryOperator stateAt) {
        int node = root;
        for (int cell = 0; node >= 0; cell++) {
            node = entries[node + stateAt.applyAsInt(order.dx(cell), order.dy(cell))];
        }
        return ~node;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Diagram that
                && order == that.order
                && root == that.root
                && states == that.states
                && Arrays.equals(entries, that.entries);
    }

    @Override
    public int hashCode() {
        return 31 * root + states;
    }
}
