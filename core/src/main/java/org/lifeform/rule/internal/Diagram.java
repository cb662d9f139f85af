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
import org.lifeform.rule.Rule;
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
     * Describes a rule from which a diagram is to be built. The rule reads a cell and its neighbours one at a time, and
     * encodes what it needs to remember of them in a non-negative number, called the <b>summary</b>. The fewer
     * different summaries there are, the faster the diagram is built.
     */
    public interface Fold {
        /**
         * Takes the summary of the cells read so far and the state of the next cell, and returns the new summary. As
         * soon as the rule's result is known, and at the latest after the last cell, it returns {@code ~result}
         * instead.
         */
        long then(long summary, int cell, int state);

        /**
         * Maps each state of the next cell to the lowest state with the same effect, to save building equal branches.
         */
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

    /** Builds the diagram of a rule of range 1 in which a neighbour matters only by being alive or dead. */
    public static Diagram of(CellOrder order, Rule rule) {
        // The summary has a bit for each live neighbour read so far, and above those bits the centre cell's state.
        return of(order, rule.stateCount(), 0, (earlier, cell, state) -> {
            int seen = (int) earlier
                    | (cell == order.centre() ? state << order.size() : rule.isAlive(state) ? 1 << cell : 0);
            return cell < order.size() - 1
                    ? seen
                    : ~rule.next(
                            (dx, dy) -> dx == 0 && dy == 0 ? seen >> order.size() : seen >> order.indexOf(dx, dy) & 1);
        });
    }

    private static final class Builder {
        private final int states;
        private final Fold fold;
        private final List<Map<Long, Integer>> known;

        /**
         * Maps each node's row of entries to the node's number. The row ends with the index of the cell that the node
         * reads, so that nodes which read different cells are never merged.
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

    /** Returns the error for a rule table whose decision diagram would be too large. */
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
        return (dx != 0 || dy != 0) && order.indexOf(dx, dy) >= 0;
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
