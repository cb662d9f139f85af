package org.lifeform.rule.internal.table;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.lifeform.rule.internal.CellOrder;

/** The transitions of a rule table. The first that matches applies, and if none does, the cell keeps its state. */
public record RuleTable(CellOrder order, int states, List<Case> cases) {

    /**
     * One case that a line of the table expands to, after giving a value to each repeated variable and applying one of
     * the table's rotations or reflections.
     *
     * @param cells the states that match each cell, in order
     * @param anyOrder whether the neighbours may match in any order
     */
    record Case(List<BitSet> cells, boolean anyOrder, int output, RuleText.Line line) {}

    /** Returns the number and text of the table's line that decides a cell's next state, if any line matches. */
    public Optional<String> explain(IntBinaryOperator stateAt) {
        int[] seen = IntStream.range(0, order.size())
                .map(cell -> stateAt.applyAsInt(order.dx(cell), order.dy(cell)))
                .toArray();
        return cases.stream()
                .filter(each -> matches(each, seen, 0, 0))
                .findFirst()
                .map(each -> "line " + each.line.number() + " (" + each.line.text() + ")");
    }

    private static boolean matches(Case each, int[] seen, int cell, int used) {
        return cell == seen.length
                || IntStream.range(0, seen.length)
                        .filter(slot -> each.anyOrder && cell > 0 ? (used >> slot & 1) == 0 : slot == cell)
                        .anyMatch(slot -> each.cells.get(slot).get(seen[cell])
                                && matches(each, seen, cell + 1, used | 1 << slot));
    }
}
