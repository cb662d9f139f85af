package org.lifeform.kernel.bytecode;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.program.Packing;
import org.lifeform.kernel.program.Program;
import org.lifeform.rule.Rule;

/**
 * A rule's circuit as bytecode. It starts as scalar {@link Code}, and once enough work has been announced it prepares
 * vector code in the background and switches to that, so no job waits for the JIT compiler.
 */
final class CompiledKernel implements Kernel {
    /** Operations on words that take the scalar kernel about as long as preparing vector code does. */
    private static final double WORTH_VECTORS = 1e9;

    /** Preparing a large kernel takes longer, in proportion: as long as its scalar code does for this many words. */
    private static final double WORDS_WORTH_VECTORS = 2e7;

    private final Rule rule;

    private final Program program;
    private final double wordsWorthVectors;
    private final AtomicBoolean vectorsAskedFor = new AtomicBoolean();
    private final AtomicLong wordsStepped = new AtomicLong();
    private volatile Code code;
    private volatile boolean warmingUp;

    CompiledKernel(Rule rule, Packing packing, int firstBits, boolean maySwitch) {
        this.rule = rule;

        this.program = Program.of(rule, packing, false);
        this.wordsWorthVectors = Math.max(WORTH_VECTORS / program.cost(), WORDS_WORTH_VECTORS);
        this.code = newCode(firstBits == Long.SIZE ? new ScalarBackend() : new VectorBackend(firstBits));
        vectorsAskedFor.set(!maySwitch);
    }

    /** AVX-512 gets a circuit of its own, if that fits the scratch memory that threads already hold. */
    private Code newCode(Backend backend) {
        Program own = backend.lanes() == LANES ? Program.of(rule, program.packing(), true) : program;
        boolean fits = Emitter.scratchSlots(own) <= Emitter.scratchSlots(program);
        return new EmittedCode(backend.lanes(), new Emitter(backend, fits ? own : program).load());
    }

    @Override
    public Code code() {
        return code;
    }

    @Override
    public Program program() {
        return program;
    }

    @Override
    public long[] newScratch(int rows) {
        return new long[(rows + 4 * program.range()) * Emitter.scratchSlots(program) * LANES];
    }

    @Override
    public void announce(long now, double inAll) {
        if (!vectorsAskedFor.get()
                && wordsStepped.getAndAdd(now) + inAll > wordsWorthVectors
                && !vectorsAskedFor.getAndSet(true)) {
            warmingUp = true;
            Thread thread = new Thread(this::switchToVectors, "lifeform-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public boolean isWarmingUp() {
        return warmingUp;
    }

    private void switchToVectors() {
        try {
            if (VectorSupport.HERE.bits > 0) {
                Backend backend = new VectorBackend(VectorSupport.HERE.bits);
                Code vectors = newCode(backend);
                if (WarmUp.untilCompiled(this, vectors, backend.lanes())) {
                    code = vectors;
                }
            }
        } catch (LinkageError e) {
            // The API is incubating, and a later JDK may change it. The scalar code gives the same cells.
            System.getLogger(CompiledKernel.class.getName()).log(System.Logger.Level.DEBUG, "no vector kernel", e);
        } finally {
            warmingUp = false;
        }
    }
}
