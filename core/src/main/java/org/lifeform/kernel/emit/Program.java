package org.lifeform.kernel.emit;

import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.circuit.RuleCircuit;
import org.lifeform.rule.Rule;

/** A rule's passes for one kind of panel, from which code of any vector width is made. */
final class Program {
    /** The halo that measured best: a wider one wastes more of each word, a narrower one is exchanged more often. */
    private static final int USUAL_HALO = 8;

    final int planes;
    final int range;

    final int halo;
    final boolean interleaved;
    final Schedule schedule;

    /** The instructions that one word takes for one generation, before the JIT compiler fuses any. */
    final int cost;

    Program(Rule rule, boolean interleaved, boolean fused) {
        this.planes = rule.planes();
        this.range = rule.range();

        this.halo = range * Math.max(1, USUAL_HALO / range);
        this.interleaved = interleaved;
        this.schedule = new Schedule(new RuleCircuit(rule, !interleaved, fused), range);
        this.cost = schedule.passes().stream().mapToInt(Pass::cost).sum();
    }

    long[] newScratch(int rows) {
        return new long[(rows + 4 * range) * schedule.scratchSlots() * Kernel.LANES];
    }
}
