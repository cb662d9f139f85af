package org.lifeform.kernel;

import java.util.List;
import org.lifeform.rule.Rule;

/** A rule's passes for one panel width, from which code of any vector width is made. */
final class Program {
    /** The halo that measured best: a wider one wastes more of each word, a narrower one is exchanged more often. */
    private static final int USUAL_HALO = 8;

    final int planes;
    final int range;
    final int lanes;
    final int halo;
    final Schedule schedule;

    /** The instructions that one word takes for one generation, before the JIT compiler fuses any. */
    final int cost;

    Program(Rule rule, int lanes, boolean masked, boolean fused) {
        this.planes = rule.planes();
        this.range = rule.range();
        this.lanes = lanes;
        this.halo = range * Math.max(1, USUAL_HALO / range);
        this.schedule = new Schedule(new RuleCircuit(rule, fused), range, masked);
        int total = 0;
        for (Pass pass : schedule.passes()) {
            total += pass.cost();
        }
        this.cost = total;
    }

    Routine step(Backend backend) {
        return new Emitter(backend, planes, lanes, schedule.scratchSlots(), 2 * range).load(schedule.passes());
    }

    /** Treats every plane of every row alike, so its rows are counted as rows times planes. */
    Routine exchange(Backend backend) {
        int core = Long.SIZE - 2 * halo;
        long low = (1L << halo) - 1;
        long high = Long.reverse(low);
        Pass pass = new Pass(0, 0);
        int own = part(pass, pass.add(Pass.Op.LOAD, 0, 0), ~(low | high));
        int left = part(pass, pass.add(Pass.Op.SHIFT, pass.add(Pass.Op.LOAD, Pass.Place.LEFT_PANEL, 0, 0), core), low);
        int right =
                part(pass, pass.add(Pass.Op.SHIFT, pass.add(Pass.Op.LOAD, Pass.Place.RIGHT_PANEL, 0, 0), -core), high);
        pass.add(Pass.Op.STORE, 0, pass.add(Pass.Op.OR, pass.add(Pass.Op.OR, own, left), right));
        return new Emitter(backend, 1, lanes, 0, 0).load(List.of(pass));
    }

    private static int part(Pass pass, int value, long bits) {
        return pass.add(Pass.Op.AND, value, pass.add(Pass.Op.CONSTANT, bits, 0));
    }

    long[] newScratch(int rows) {
        return new long[(rows + 4 * range) * schedule.scratchSlots() * lanes];
    }
}
