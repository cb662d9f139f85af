package org.lifeform.rule.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.lifeform.rule.Rule;

/** One of the eight ways to turn or flip cells: mirror x, y or both, and then perhaps swap columns with rows. */
public record Orientation(boolean mirrorsX, boolean mirrorsY, boolean swaps) {
    public static final List<Orientation> ALL = IntStream.range(0, 8)
            .mapToObj(bits -> new Orientation((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0))
            .toList();

    /** Returns the turns and flips under which a rule is symmetric, or an empty list if they are not known. */
    public static List<Orientation> symmetriesOf(Rule rule) {
        return ALL.stream().filter(each -> each.preserves(rule.behaviour())).toList();
    }

    /** Returns the column to which the cell at (x, y) goes. */
    public long column(long x, long y) {
        return swaps ? (mirrorsY ? -y : y) : (mirrorsX ? -x : x);
    }

    /** Returns the row to which the cell at (x, y) goes. */
    public long row(long x, long y) {
        return swaps ? (mirrorsX ? -x : x) : (mirrorsY ? -y : y);
    }

    private boolean preserves(Behaviour behaviour) {
        return behaviour instanceof Alternation turns
                ? preserves(turns.first()) && preserves(turns.second())
                : behaviour instanceof Transitions transitions
                        && transitions.byState().stream().allMatch(this::preserves);
    }

    private boolean preserves(Transition transition) {
        int range = transition.neighbourhood().range();
        int[] turnedInputs = new int[transition.isByCount() ? 0 : transition.inputs()];
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                if (!transition.neighbourhood().contains(dx, dy)) {
                    continue;
                }
                int x = (int) column(dx, dy);
                int y = (int) row(dx, dy);
                if (!transition.neighbourhood().contains(x, y)) {
                    return false;
                }
                for (int input = 0; input < turnedInputs.length; input++) {
                    if ((input & Transition.tableBit(dx, dy)) != 0) {
                        turnedInputs[input] |= Transition.tableBit(x, y);
                    }
                }
            }
        }
        for (int input = 0; input < turnedInputs.length; input++) {
            // The table's last entry has all neighbours alive, so it is a mask of the bits that stand for neighbours.
            int neighbours = input & turnedInputs[turnedInputs.length - 1];
            if (transition.next(neighbours) != transition.next(turnedInputs[input])) {
                return false;
            }
        }
        return true;
    }
}
