package org.lifeform.kernel.circuit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.lifeform.rule.Neighbourhood;

/**
 * Builds the adders that count live cells around each cell. Rows are summed first, and equal rows share one sum; long
 * runs are summed in threes, and many equal rows by a running sum, so the gates grow with the logarithm of the range.
 */
final class Counter {
    private static final int LONGEST_DIRECT_RUN = 5;

    private final Circuit circuit;
    private final boolean threeInputGates;
    private final int fewestRowsForRunningSum;

    /**
     * A number that the circuit computes for each cell: the nodes of its binary digits, lowest first, and its highest
     * value.
     */
    record Sum(List<Integer> digits, int most) {}

    /**
     * On a processor with {@code threeInputGates}, a full adder is two instructions, so sharing its parts gains
     * nothing.
     */
    Counter(Circuit circuit, boolean threeInputGates, int fewestRowsForRunningSum) {
        this.fewestRowsForRunningSum = fewestRowsForRunningSum;
        this.circuit = circuit;
        this.threeInputGates = threeInputGates;
    }

    /**
     * Counts the cells at which a node is true. The cell itself is counted too, which makes its row like the others.
     */
    Sum total(int bit, Neighbourhood neighbourhood) {
        int range = neighbourhood.range();
        Sum cell = new Sum(List.of(bit), 1);
        List<Sum> terms = new ArrayList<>();
        int dy = -range;
        while (dy <= range) {
            int columns = columns(neighbourhood, dy);
            int rows = 1;
            while (dy + rows <= range && columns(neighbourhood, dy + rows) == columns) {
                rows++;
            }
            List<Sum> runs = new ArrayList<>();
            int rest = columns;
            while (rest != 0) {
                int first = Integer.numberOfTrailingZeros(rest);
                int length = Integer.numberOfTrailingZeros(~(rest >> first));
                addRun(runs, cell, Circuit.Op.RIGHT, first - range, length, 1);
                rest &= -1 << (first + length);
            }
            if (rows >= fewestRowsForRunningSum) {
                terms.add(overRows(add(runs), dy, rows));
            } else {
                addRun(terms, add(runs), Circuit.Op.DOWN, dy, rows, 1);
            }
            dy += rows;
        }
        return add(terms);
    }

    /** Returns a bit for each cell that is counted in one row, with bit 0 for the leftmost cell in range. */
    private static int columns(Neighbourhood neighbourhood, int dy) {
        int columns = 0;
        for (int dx = -neighbourhood.range(); dx <= neighbourhood.range(); dx++) {
            if (neighbourhood.contains(dx, dy) || (dx == 0 && dy == 0)) {
                columns |= 1 << (dx + neighbourhood.range());
            }
        }
        return columns;
    }

    /**
     * Adds up {@code count} rows as the difference between two values of a running sum down the column. The running sum
     * subtracts each row, which takes fewer gates than adding. It may start at any value, and may overflow.
     */
    private Sum overRows(Sum value, int first, int count) {
        int most = count * value.most;
        List<Integer> digits = new ArrayList<>();
        int owed = Circuit.ZERO;
        int borrow = Circuit.ZERO;
        for (int weight = 0; most >> weight != 0; weight++) {
            int digit = weight < value.digits.size() ? value.digits.get(weight) : Circuit.ZERO;
            int flips = circuit.xor(digit, owed);
            int running = circuit.parity(flips);
            owed = circuit.or(circuit.and(digit, owed), circuit.and(flips, running));

            int atLast = circuit.shift(Circuit.Op.DOWN, running, first + count - 1);
            int differ = circuit.xor(circuit.shift(Circuit.Op.DOWN, running, first - 1), atLast);
            digits.add(circuit.xor(differ, borrow));
            borrow = circuit.xor(borrow, circuit.and(differ, circuit.xor(atLast, borrow)));
        }
        return new Sum(digits, most);
    }

    /**
     * Appends terms whose sum is that of {@code value} at {@code count} offsets, which start at {@code first} and are
     * {@code gap} apart.
     */
    private void addRun(List<Sum> terms, Sum value, Circuit.Op axis, int first, int count, int gap) {
        if (count == 3 && gap == 1 && first == -1 && !threeInputGates) {
            addThreeSharingGates(terms, value, axis);
            return;
        }
        int threes = count > LONGEST_DIRECT_RUN ? count / 3 : 0;
        if (threes > 0) {
            Sum three = add(List.of(shift(value, axis, -gap), value, shift(value, axis, gap)));
            addRun(terms, three, axis, first + gap, threes, 3 * gap);
        }
        for (int i = 3 * threes; i < count; i++) {
            terms.add(shift(value, axis, first + i * gap));
        }
    }

    /**
     * Adds three cells in a line with four gates instead of five, because two adders that are side by side share one
     * XOR.
     */
    private void addThreeSharingGates(List<Sum> terms, Sum value, Circuit.Op axis) {
        List<Integer> sums = new ArrayList<>();
        List<Integer> carries = new ArrayList<>(List.of(Circuit.ZERO));
        for (int digit : value.digits) {
            int after = circuit.shift(axis, digit, 1);
            int differsFromNext = circuit.xor(digit, after);
            int differsFromLast = circuit.shift(axis, differsFromNext, -1);
            sums.add(circuit.xor(differsFromLast, after));
            carries.add(circuit.xor(digit, circuit.and(differsFromLast, differsFromNext)));
        }
        terms.add(new Sum(sums, value.most));
        terms.add(new Sum(carries, 2 * value.most));
    }

    private Sum shift(Sum value, Circuit.Op axis, int distance) {
        return new Sum(
                value.digits.stream()
                        .map(digit -> circuit.shift(axis, digit, distance))
                        .toList(),
                value.most);
    }

    /** Carry-save addition: full adders reduce each column of equal weight to one digit. */
    private Sum add(List<Sum> terms) {
        int most = terms.stream().mapToInt(Sum::most).sum();
        List<Integer> digits = new ArrayList<>();
        Deque<Integer> carries = new ArrayDeque<>();
        for (int weight = 0; most >> weight != 0; weight++) {
            Deque<Integer> column = new ArrayDeque<>();
            for (Sum term : terms) {
                if (weight < term.digits.size()) {
                    column.add(term.digits.get(weight));
                }
            }
            // The terms' own digits are added first, so that their adder need not wait for the carries.
            boolean ownAdder = column.size() == 3 && !carries.isEmpty();
            Deque<Integer> incoming = carries;
            carries = new ArrayDeque<>();
            if (ownAdder) {
                reduce(column, carries);
            }
            column.addAll(incoming);
            while (column.size() > 1) {
                reduce(column, carries);
            }
            digits.add(column.isEmpty() ? Circuit.ZERO : column.remove());
        }
        return new Sum(digits, most);
    }

    private void reduce(Deque<Integer> column, Deque<Integer> carries) {
        int a = column.remove();
        int b = column.remove();
        int c = column.isEmpty() ? Circuit.ZERO : column.remove();
        int differ = circuit.xor(a, b);
        column.add(circuit.xor(differ, c));
        carries.add(circuit.or(circuit.and(a, b), circuit.and(differ, c)));
    }
}
