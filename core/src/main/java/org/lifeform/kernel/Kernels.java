package org.lifeform.kernel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.lifeform.kernel.emit.CompiledKernel;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.table.Diagram;

/** Makes each rule's kernel, and keeps those used lately. */
public final class Kernels {
    private static final int KEPT = 16;
    /** A diagram with more nodes than this, times planes, makes a circuit that is slower than looking cells up. */
    private static final int MOST_NODES_IN_CIRCUIT = 120;

    private static final Deque<Made> RECENT = new ArrayDeque<>();
    private static long compileNanos;

    private record Made(Rule rule, Kernel.Use use, Kernel kernel) {}

    private Kernels() {}

    /** The kernel, if {@link #of} would return it at once. */
    public static synchronized Optional<Kernel> ready(Rule rule, Kernel.Use use) {
        return RECENT.stream()
                .filter(made -> made.use == use && made.rule.behavesAs(rule))
                .map(Made::kernel)
                .findAny();
    }

    public static synchronized Kernel of(Rule rule, Kernel.Use use) {
        return ready(rule, use).orElseGet(() -> make(rule, use));
    }

    private static Kernel make(Rule rule, Kernel.Use use) {
        if (RECENT.size() == KEPT) {
            RECENT.removeFirst();
        }
        long start = System.nanoTime();
        Kernel kernel = new CompiledKernel(rule, use, Long.SIZE, true);
        compileNanos += System.nanoTime() - start;
        RECENT.addLast(new Made(rule, use, kernel));
        return kernel;
    }

    /** The time that {@link #of} has spent compiling, in this process. */
    public static synchronized long compileNanos() {
        return compileNanos;
    }

    /** A kernel that stays at one width, 64 for scalar, however slowly this machine runs it. For tests. */
    public static Kernel ofWidth(Rule rule, Kernel.Use use, int bits) {
        return new CompiledKernel(rule, use, bits, false);
    }

    /** Tells whether a rule is to have no kernel, but its cells looked up one by one, for want of a small circuit. */
    public static boolean looksUp(Rule rule) {
        return rule.behaviour() instanceof Diagram diagram
                && diagram.entries().length / diagram.states() * rule.planes() > MOST_NODES_IN_CIRCUIT;
    }
}
