package org.lifeform.kernel.emit;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.rule.Rule;

/**
 * A rule's circuit as bytecode. It starts as scalar {@link Code}, and once enough work has been announced it prepares
 * vector code in the background and switches to that, so no job waits for the JIT compiler.
 */
public final class CompiledKernel implements Kernel {
    /** Operations on words that take the scalar kernel about as long as preparing vector code does. */
    private static final double WORTH_VECTORS = 1e9;

    /** Preparing a large kernel takes longer, in proportion: as long as its scalar code does for this many words. */
    private static final double WORDS_WORTH_VECTORS = 2e7;

    private final Rule rule;
    private final Use use;
    private final Program program;
    private final AtomicBoolean vectorsAskedFor = new AtomicBoolean();
    private final AtomicLong wordsStepped = new AtomicLong();
    private volatile Code code;
    private volatile boolean warmingUp;

    public CompiledKernel(Rule rule, Use use, int firstBits, boolean maySwitch) {
        this.rule = rule;
        this.use = use;
        this.program = newProgram(false);
        this.code = newCode(firstBits == Long.SIZE ? new ScalarBackend() : new VectorBackend(firstBits));
        vectorsAskedFor.set(!maySwitch);
    }

    private Program newProgram(boolean fused) {
        return new Program(rule, use == Use.BOARD, fused);
    }

    /** AVX-512 gets a circuit of its own, if that fits the scratch memory that threads already hold. */
    private Code newCode(Backend backend) {
        Program own = backend.lanes() == LANES ? newProgram(true) : program;
        boolean fits = own.schedule.scratchSlots() <= program.schedule.scratchSlots();
        return new EmittedCode(backend.lanes(), new Emitter(backend, fits ? own : program).load());
    }

    /** Says why this JVM will run no vector code, if that is known beforehand. */
    public static Optional<String> whyNoVectors() {
        return VectorSupport.HERE.bits > 0 ? Optional.empty() : Optional.of(VectorSupport.HERE.whyNot);
    }

    /** Starts loading the Vector API in the background, for a long job whose rule is not known yet. */
    public static void expectLongJob() {
        inBackground(CompiledKernel::whyNoVectors);
    }

    private static void inBackground(Runnable job) {
        Thread thread = new Thread(job, "lifeform-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public Code code() {
        return code;
    }

    @Override
    public int halo() {
        return program.halo;
    }

    @Override
    public int cost() {
        return program.cost;
    }

    @Override
    public long[] newScratch(int rows) {
        return program.newScratch(rows);
    }

    @Override
    public void announce(long now, double inAll) {
        if (!vectorsAskedFor.get()
                && wordsStepped.getAndAdd(now) + inAll > Math.max(WORTH_VECTORS / program.cost, WORDS_WORTH_VECTORS)
                && !vectorsAskedFor.getAndSet(true)) {
            warmingUp = true;
            inBackground(this::switchToVectors);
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
                if (WarmUp.untilCompiled(program, vectors, backend.lanes())) {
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
