package org.lifeform.kernel.circuit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.lifeform.rule.Neighbourhood;

/**
 * Builds the adders that count the live cells around each cell. Each row of the neighbourhood is summed first, and rows
 * of the same shape share one sum. A long run of cells is summed in groups of three, and many rows of the same shape by
 * a running sum, so the number of gates grows only with the logarithm of the range.
 */
final class Counter {
    private static final int LONGEST_DIRECT_RUN = 5;

    private final Circuit circuit;
    private final boolean threeInputGates;
    private final int fewestRowsForRunningSum;

    /**
     * Whether the cells of a neighbourhood are added up column by column instead of row by row. That takes fewer gates
     * in a circuit that loads the rows above and below from memory.
     */
    private final boolean isTransposed;

    /**
     * A number that the circuit computes for each cell: the nodes of its binary digits, lowest first, and its highest
     * value.
     */
    record Sum(List<Integer> digits, int most) {}

    /**
     * Makes a counter that adds its gates to a circuit. With {@code threeInputGates}, neighbouring adders do not share
     * gates, because a processor with three-input instructions does a full adder in two instructions anyway.
     */
    Counter(Circuit circuit, boolean threeInputGates, int fewestRowsForRunningSum) {
        this.fewestRowsForRunningSum = fewestRowsForRunningSum;
        this.circuit = circuit;
        this.threeInputGates = threeInputGates;
        this.isTransposed = circuit.loadedAxis == Circuit.Op.DOWN;
    }

    /**
     * Builds the count of the cells in a neighbourhood at which the node {@code bit} is true. The centre cell is
     * counted too, so that the middle row has no gap and can share its sum with the other rows.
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
                addRun(runs, cell, isTransposed ? Circuit.Op.DOWN : Circuit.Op.RIGHT, first - range, length, 1);
                rest &= -1 << (first + length);
            }
            if (rows >= fewestRowsForRunningSum && !isTransposed) {
                terms.add(overRows(add(runs), dy, rows));
            } else {
                addRun(terms, add(runs), isTransposed ? Circuit.Op.RIGHT : Circuit.Op.DOWN, dy, rows, 1);
            }
            dy += rows;
        }
        return add(terms);
    }

    /**
     * Returns a mask of the cells that are counted in one row of a neighbourhood, with bit 0 for the leftmost cell in
     * range.
     */
    private int columns(Neighbourhood neighbourhood, int dy) {
        int columns = 0;
        for (int dx = -neighbourhood.range(); dx <= neighbourhood.range(); dx++) {
            if ((isTransposed ? neighbourhood.contains(dy, dx) : neighbourhood.contains(dx, dy))
                    || (dx == 0 && dy == 0)) {
                columns |= 1 << (dx + neighbourhood.range());
            }
        }
        return columns;
    }

    /**
     * Builds the sum of {@code value} over {@code count} rows, as the difference between two readings of a running
     * total down the column. Each row is subtracted from the total, which takes fewer gates than adding it. Since only
     * the difference is used, the total may start at any value and may overflow.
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
     * Appends to {@code terms} some numbers that add up to the sum of {@code value} over {@code count} cells in a line.
     * The first of those cells is at offset {@code first}, and they are {@code gap} apart.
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

    /**
     * Builds the sum of several numbers by carry-save addition: for each binary place, full adders reduce the digits in
     * that place to one, and pass their carries to the next place.
     */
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
            // If the terms have three digits in this binary place, those are added first, so that their adder need not
            // wait for the carries from the place below.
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
