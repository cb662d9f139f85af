package org.lifeform.kernel.bytecode;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.program.Program;

/**
 * A kernel made of bytecode. It starts with scalar code, which is ready at once. When enough work has been announced,
 * it prepares vector code in the background and then switches to that, so no job waits for the JIT compiler.
 */
final class CompiledKernel implements Kernel {
    /**
     * Preparing vector code takes about as long as running this many scalar instructions, so a smaller job keeps to
     * scalar code.
     */
    private static final double WORTH_VECTORS = 1e9;

    /**
     * A job must also step at least this many words of cells to get vector code. The preparation takes longer for a
     * larger circuit: about as long as the scalar code needs for this many words.
     */
    private static final double WORDS_WORTH_VECTORS = 2e7;

    /** Makes the program, given whether the processor has logic instructions with three inputs. */
    private final Function<Boolean, Program> programs;

    private final Program program;
    private final double wordsWorthVectors;
    private final AtomicBoolean vectorsAskedFor = new AtomicBoolean();
    private final AtomicLong wordsStepped = new AtomicLong();
    private volatile Code code;
    private volatile boolean warmingUp;

    CompiledKernel(Function<Boolean, Program> programs, int firstBits, boolean maySwitch) {
        this.programs = programs;
        this.program = programs.apply(false);
        this.wordsWorthVectors = Math.max(WORTH_VECTORS / program.cost(), WORDS_WORTH_VECTORS);
        this.code = newCode(firstBits == Long.SIZE ? new ScalarBackend() : new VectorBackend(firstBits));
        vectorsAskedFor.set(!maySwitch);
    }

    /**
     * Generates and loads the bytecode. For AVX-512 it uses a circuit designed for three-input logic instructions,
     * unless that circuit needs more scratch memory than the ordinary circuit.
     */
    private Code newCode(Backend backend) {
        Program own = backend.lanes() == LANES ? programs.apply(true) : program;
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
            // The Vector API is still incubating, so a later JDK may change it. If it fails to link, the scalar code
            // stays in use and gives the same cells.
            System.getLogger(CompiledKernel.class.getName()).log(System.Logger.Level.DEBUG, "no vector kernel", e);
        } finally {
            warmingUp = false;
        }
    }
}
