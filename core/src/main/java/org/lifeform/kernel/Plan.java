package org.lifeform.kernel;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import org.lifeform.kernel.program.Packing;
import org.lifeform.kernel.sums.SumKernel;
import org.lifeform.kernel.table.TableWalker;
import org.lifeform.rule.Rule;

/**
 * How a rule is stepped at speed. This is all that the engines know of a rule, besides its range and its number of
 * states. Nearly every rule has a circuit; the other two plans are for rules whose circuit would be too large.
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

    /** Cells are kept as bit planes, and stepped 64 or more at a time by a circuit that is compiled on first use. */
    final class Compiled implements Plan {
        private final Rule rule;
        private final Map<Packing, Kernel> kernels = new EnumMap<>(Packing.class);

        Compiled(Rule rule) {
            this.rule = rule;
        }

        public synchronized Kernel kernel(Packing packing) {
            return kernels.computeIfAbsent(packing, unused -> KernelCompiler.CURRENT.compile(rule, packing));
        }

        /** Tells whether {@link #kernel} would return at once, with nothing to compile. */
        public synchronized boolean isReady(Packing packing) {
            return kernels.containsKey(packing);
        }
    }

    /** Cells are kept a byte each, and each is looked up in the decision diagram of a large rule table. */
    record TableWalk(TableWalker walker) implements Plan {}

    /** Cells are kept a byte each, and their neighbours are added up by running sums. Each thread needs its own kernel. */
    record RunningSums(Supplier<SumKernel> kernels) implements Plan {}
}
