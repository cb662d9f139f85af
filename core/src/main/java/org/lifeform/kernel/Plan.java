package org.lifeform.kernel;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import org.lifeform.kernel.program.Packing;
import org.lifeform.kernel.program.Program;
import org.lifeform.kernel.sums.SumKernel;
import org.lifeform.kernel.table.TableWalker;
import org.lifeform.rule.Rule;

/**
 * The fast method by which cells are stepped under a rule. Engines know nothing of a rule but its plan, its range and
 * its number of states. Nearly every rule is stepped by a boolean circuit; the other two plans are for rules whose
 * circuit would be too large.
 */
public sealed interface Plan {
    /** Returns a rule's plan. The plans of the last few rules are kept, with any kernels that were compiled for them. */
    static Plan of(Rule rule) {
        return Plans.of(rule);
    }

    /** Returns the kernel of a rule that is known to have a circuit. */
    static Kernel kernelOf(Rule rule, Packing packing) {
        if (of(rule) instanceof Compiled compiled) {
            return compiled.kernel(packing);
        }
        throw new IllegalArgumentException("the rule " + rule + " has no circuit");
    }

    /**
     * The plan that keeps cells as bit planes and steps 64 or more at a time, by a boolean circuit that is compiled on
     * first use.
     */
    final class Compiled implements Plan {
        private final Rule rule;
        private final Map<Packing, Kernel> kernels = new EnumMap<>(Packing.class);

        Compiled(Rule rule) {
            this.rule = rule;
        }

        public synchronized Kernel kernel(Packing packing) {
            return kernels.computeIfAbsent(
                    packing,
                    unused -> KernelCompiler.CURRENT.compile(
                            threeInputGates -> Program.of(rule, packing, threeInputGates)));
        }

        /** Tells whether {@link #kernel} would return at once, with nothing to compile. */
        public synchronized boolean isReady(Packing packing) {
            return kernels.containsKey(packing);
        }
    }

    /**
     * The plan for a large rule table: each cell is kept in a byte, and its next state is looked up in the table's
     * decision diagram.
     */
    record TableWalk(TableWalker walker) implements Plan {}

    /**
     * The plan that keeps each cell in a byte and counts its neighbours with running sums. Each thread needs its own
     * {@link SumKernel}.
     */
    record RunningSums(Supplier<SumKernel> kernels) implements Plan {}
}
