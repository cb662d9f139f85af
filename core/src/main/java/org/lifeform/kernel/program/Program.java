package org.lifeform.kernel.program;

import java.util.List;
import org.lifeform.kernel.circuit.Circuit;
import org.lifeform.kernel.circuit.RuleCircuit;
import org.lifeform.rule.Rule;

/**
 * The instructions that advance a panel of cells by one generation, from which code for any machine can be made.
 *
 * @param planes the number of bits in a cell's state
 * @param passes the loops over the panel's rows, in the order in which they run
 * @param scratchSlots how many words of scratch memory each word of cells needs, for the values that one pass hands to
 *     a later pass
 */
public record Program(int planes, int range, Packing packing, List<Pass> passes, int scratchSlots) {
    /**
     * The number of bits at each end of a word that hold copies of neighbouring cells. Eight measured fastest: more
     * bits waste more of each word, and fewer must be copied afresh more often.
     */
    private static final int USUAL_HALO = 8;

    /** Translates a rule that has a circuit. With {@code threeInputGates}, the circuit suits AVX-512's instructions. */
    public static Program of(Rule rule, Packing packing, boolean threeInputGates) {
        Circuit.Op loadedAxis = switch (packing) {
            case INTERLEAVED -> Circuit.Op.RIGHT;
            case STACKED -> Circuit.Op.DOWN;
            case ADJACENT -> null;
        };
        Schedule schedule = new Schedule(
                new RuleCircuit(rule, loadedAxis, threeInputGates), packing == Packing.STACKED ? 0 : rule.range());
        return new Program(rule.planes(), rule.range(), packing, schedule.passes(), schedule.scratchSlots());
    }

    /**
     * Returns the width of the halo: the bits at each end of a word that hold copies of cells from neighbouring words.
     * The width is a multiple of the rule's range.
     */
    public int halo() {
        return range * Math.max(1, USUAL_HALO / range);
    }

    /** Counts the instructions, loads and stores included, that one word of cells takes for one generation. */
    public int cost() {
        return passes.stream().mapToInt(Pass::cost).sum();
    }
}
