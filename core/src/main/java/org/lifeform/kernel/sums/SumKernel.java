package org.lifeform.kernel.sums;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lifeform.Limits;
import org.lifeform.rule.internal.WeightedSum;

/**
 * Steps cells under a {@link WeightedSum} rule of any range, using running sums as a {@link Stencil} describes. The
 * sums may overflow, since only their differences matter. To add a row at an offset, it is first copied to index 0,
 * because the JIT compiler turns a loop into vector code only if all its arrays use the same index.
 */
public final class SumKernel {
    /**
     * The most rows that a running sum looks back. The sums along each direction are computed this many rows behind
     * those along the direction before, which still needs its own earlier rows.
     */
    private static final int LAG = 2;

    private final List<Turn> turns;

    /** The stencil that all cells use. A triangular grid has two, for cells that point up and that point down. */
    private final List<Stencil> stencils;

    private final int range;
    private final int reach;

    /** The running sums of the latest rows. The arrays are reused in rotation. */
    private int[][] running = {};

    private int[] shifted = {};
    private int[] sums = {};

    /**
     * The look-up tables that give a cell's next state. A B0 rule has two sets, used in alternate generations.
     *
     * @param values what a neighbour in each state adds to the sum, before its weight is applied
     * @param outcomes for each sum from {@code least} on, bit 0 is set if a dead cell is born, and bit 1 if a live one
     *     survives
     * @param next the next state, at the index 2 * state + 1 if the cell is born or survives, and 2 * state if not
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Turn(int[] values, int least, byte[] outcomes, byte[] next) {
        /** Makes the tables for a step that reads live cells as state {@code from} and writes them as {@code to}. */
        static Turn of(WeightedSum rule, int from, int to) {
            int states = rule.values().size();
            int[] values = new int[Limits.STATES];
            byte[] next = new byte[2 * Limits.STATES];
            for (int state = 0; state < states; state++) {
                int kept = state == 1 ? from : state;
                values[kept] = rule.values().get(state);
                next[2 * kept] = (byte) (state == 0 ? 0 : (state + 1) % states);
                next[2 * kept + 1] = state < 2 ? (byte) to : next[2 * kept];
            }
            int least = WeightedSum.least(rule.weights(), rule.values());
            byte[] outcomes = new byte[rule.weights().most() * Collections.max(rule.values()) - least + 1];
            rule.born().stream().forEach(sum -> outcomes[sum] |= 1);
            rule.survives().stream().forEach(sum -> outcomes[sum] |= 2);
            return new Turn(values, least, outcomes, next);
        }
    }

    private SumKernel(List<Turn> turns, List<Stencil> stencils, int range) {
        this.turns = turns;
        this.stencils = stencils;
        this.range = range;
        this.reach = range + Stencil.MARGIN;
    }

    /** Returns a factory of kernels for a rule. Each thread needs a kernel of its own. */
    public static Supplier<SumKernel> of(WeightedSum rule) {
        return supplier(rule, List.of(Turn.of(rule, 1, 1)));
    }

    /** Returns a factory of kernels for a B0 rule, which is stepped as two rules that take turns. */
    public static Supplier<SumKernel> inTurn(WeightedSum first, WeightedSum second) {
        return supplier(first, List.of(Turn.of(first, 1, 2), Turn.of(second, 2, 1)));
    }

    private static Supplier<SumKernel> supplier(WeightedSum first, List<Turn> turns) {
        List<Stencil> stencils = Stream.of(1, -1)
                .limit(first.flipsOddCells() ? 2 : 1)
                .map(way ->
                        Stencil.of(first.range(), (dx, dy) -> first.weights().at(dx, way * dy)))
                .toList();
        return () -> new SumKernel(turns, stencils, first.range());
    }

    /**
     * Writes the next states of a rectangle of cells to {@code next}, row by row. The {@code window} holds the
     * rectangle with a border as wide as the rule's range. {@code parity} is (x + y) mod 2 for the rectangle's top-left
     * cell.
     */
    public void step(byte[][] window, int width, int height, int parity, byte[] next) {
        if (shifted.length < width + 2 * reach) {
            shifted = new int[width + 2 * reach];
            sums = new int[shifted.length];
            int stages = stencils.stream()
                    .mapToInt(stencil -> stencil.directions().size())
                    .max()
                    .orElseThrow();
            running = new int[2 * reach + 1 + LAG * stages][shifted.length];
        }
        Turn turn = turns.get(turns.size() > 1 && holdsSecondTurn(window, width, height) ? 1 : 0);
        for (int kind = 0; kind < stencils.size(); kind++) {
            List<Stencil.Direction> directions = stencils.get(kind).directions();
            // Loading a row, summing it along each direction and reading off its totals follow each other closely, so
            // that the row is still in the processor's cache.
            int delay = 2 * reach + LAG * directions.size();
            for (int front = 0; front < height + delay; front++) {
                load(window, front, width, height, turn.values);
                for (int stage = 0; stage < directions.size(); stage++) {
                    accumulate(directions.get(stage), front - LAG * stage, width + 2 * reach);
                }
                int row = front - delay;
                if (row >= 0) {
                    sum(stencils.get(kind), row, width);
                    decide(
                            turn,
                            window[range + row],
                            (kind + parity + row) % stencils.size(),
                            width,
                            next,
                            row * width);
                }
            }
        }
    }

    private boolean holdsSecondTurn(byte[][] window, int width, int height) {
        int seen = 0;
        for (int row = 0; row < height + 2 * range && seen == 0; row++) {
            for (int x = 0; x < width + 2 * range; x++) {
                seen |= window[row][x];
            }
        }
        return seen == 2;
    }

    /** Copies a row of cells into the array of running sums. Stale values in its margin cancel out of every total. */
    private void load(byte[][] window, int row, int width, int height, int[] values) {
        if (row >= Stencil.MARGIN && row < height + reach + range) {
            byte[] cells = window[row - Stencil.MARGIN];
            int[] loaded = running(row);
            for (int x = 0; x < width + 2 * range; x++) {
                loaded[Stencil.MARGIN + x] = values[cells[x] & 0xff];
            }
        }
    }

    private int[] running(int row) {
        return running[row % running.length];
    }

    private void accumulate(Stencil.Direction direction, int row, int columns) {
        int dx = direction.dx();
        if (row < direction.dy()) {
            return;
        }
        if (direction.dy() == 0) {
            runAlong(running(row), dx, columns);
        } else {
            System.arraycopy(
                    running(row - direction.dy()), Math.max(0, -dx), shifted, Math.max(0, dx), columns - Math.abs(dx));
            add(running(row), shifted, 1, columns);
        }
    }

    private static void runAlong(int[] row, int gap, int columns) {
        for (int first = 0; first < gap; first++) {
            int sum = 0;
            for (int x = first; x < columns; x += gap) {
                sum += row[x];
                row[x] = sum;
            }
        }
    }

    private void sum(Stencil stencil, int row, int width) {
        Arrays.fill(sums, 0, width, 0);
        for (Stencil.Term term : stencil.terms()) {
            System.arraycopy(running(reach + row + term.dy()), reach + term.dx(), shifted, 0, width);
            add(sums, shifted, term.weight(), width);
        }
    }

    private static void add(int[] sums, int[] terms, int weight, int count) {
        for (int x = 0; x < count; x++) {
            sums[x] += weight * terms[x];
        }
    }

    private void decide(Turn turn, byte[] cells, int first, int width, byte[] next, int start) {
        byte[] outcomes = turn.outcomes;
        byte[] following = turn.next;
        int gap = stencils.size();
        for (int x = first; x < width; x += gap) {
            int state = cells[range + x] & 0xff;
            next[start + x] = following[2 * state + (outcomes[sums[x] - turn.least] >> (-state >>> 31) & 1)];
        }
    }
}
