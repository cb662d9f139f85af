package org.lifeform.kernel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.lifeform.kernel.emit.Backend;
import org.lifeform.kernel.emit.Code;
import org.lifeform.kernel.emit.Program;
import org.lifeform.kernel.emit.ScalarBackend;
import org.lifeform.kernel.emit.VectorBackend;
import org.lifeform.kernel.emit.VectorSupport;
import org.lifeform.kernel.emit.WarmUp;
import org.lifeform.rule.Rule;

/**
 * A compiled rule, shared by all universes and threads. It starts as scalar {@link Code}, and once enough work has been
 * announced it prepares vector code in the background and switches to that, so no job waits for the JIT compiler.
 */
public final class Kernel {
    /** The lanes of a panel: one 512-bit vector, whatever this processor has, so the layout never depends on it. */
    public static final int LANES = 8;

    /** Operations on words that take the scalar kernel about as long as preparing vector code does. */
    private static final double WORTH_VECTORS = 1e9;

    private static final int KERNELS_KEPT = 16;
    private static final Deque<Kernel> RECENT = new ArrayDeque<>();
    private static long compileNanos;

    /** What a kernel is for. */
    public enum Use {
        /** Interleaved panels. */
        BOARD,
        /** Panels of strips: tiles, and HashLife's leaves. */
        PLANE
    }

    private final Rule rule;
    private final Use use;
    private final Program program;
    private final AtomicBoolean vectorsAskedFor = new AtomicBoolean();
    private final AtomicLong wordsStepped = new AtomicLong();
    private volatile Code code;
    private volatile boolean warmingUp;

    private Kernel(Rule rule, Use use, Backend backend) {
        this.rule = rule;
        this.use = use;
        this.program = newProgram(false);
        this.code = newCode(backend);
    }

    private Program newProgram(boolean fused) {
        return new Program(rule, use == Use.BOARD, fused);
    }

    /** AVX-512 gets a circuit of its own, if that fits the scratch memory that threads already hold. */
    private Code newCode(Backend backend) {
        Program own = backend.lanes() == LANES ? newProgram(true) : program;
        boolean fits = own.schedule.scratchSlots() <= program.schedule.scratchSlots();
        return new Code(fits ? own : program, backend);
    }

    private static synchronized @Nullable Kernel recent(Rule rule, Use use) {
        for (Kernel recent : RECENT) {
            if (recent.use == use && recent.rule.behavesAs(rule)) {
                return recent;
            }
        }
        return null;
    }

    /** Tells whether {@link #of} would return at once. */
    public static boolean isCompiled(Rule rule, Use use) {
        return recent(rule, use) != null;
    }

    /** Returns a rule's kernel, compiling it unless it was used lately. */
    public static synchronized Kernel of(Rule rule, Use use) {
        Kernel recent = recent(rule, use);
        if (recent != null) {
            return recent;
        }
        if (RECENT.size() == KERNELS_KEPT) {
            RECENT.removeFirst();
        }
        long start = System.nanoTime();
        Kernel kernel = new Kernel(rule, use, new ScalarBackend());
        compileNanos += System.nanoTime() - start;
        RECENT.addLast(kernel);
        return kernel;
    }

    /** The time that {@link #of} has spent compiling, in this process. */
    public static synchronized long compileNanos() {
        return compileNanos;
    }

    /** Returns a kernel that stays at one width, 64 for scalar, however slowly this machine runs it. For tests. */
    public static Kernel ofWidth(Rule rule, Use use, int bits) {
        Kernel kernel = new Kernel(rule, use, bits == Long.SIZE ? new ScalarBackend() : new VectorBackend(bits));
        kernel.vectorsAskedFor.set(true);
        return kernel;
    }

    /** Says why this JVM will run no vector code, if that is known beforehand. */
    public static Optional<String> whyNoVectors() {
        return VectorSupport.HERE.bits > 0 ? Optional.empty() : Optional.of(VectorSupport.HERE.whyNot);
    }

    /** Starts loading the Vector API in the background, for a long job whose rule is not known yet. */
    public static void expectLongJob() {
        inBackground(Kernel::whyNoVectors);
    }

    private static void inBackground(Runnable job) {
        Thread thread = new Thread(job, "lifeform-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    /** The fastest code that is ready. */
    public Code code() {
        return code;
    }

    /** The cells on each side of a strip that belong to its neighbours: a multiple of the rule's range. */
    public int halo() {
        return program.halo;
    }

    /** The operations that one word takes for one generation, loads and stores included. */
    public int cost() {
        return program.cost;
    }

    /** Working memory for one thread that steps up to {@code rows} rows at a time. */
    public long[] newScratch(int rows) {
        return program.newScratch(rows);
    }

    /** Tells of work, in words times generations: {@code now} is about to be done, of {@code inAll} still to come. */
    public void announce(long now, double inAll) {
        if (!vectorsAskedFor.get()
                && (wordsStepped.getAndAdd(now) + inAll) * program.cost > WORTH_VECTORS
                && !vectorsAskedFor.getAndSet(true)) {
            warmingUp = true;
            inBackground(this::switchToVectors);
        }
    }

    /** Tells whether vector code is being prepared. */
    public boolean isWarmingUp() {
        return warmingUp;
    }

    /** How many of {@code wanted} threads to step with: while vector code is being compiled, that gets a core. */
    public int threadsToUse(int wanted) {
        return warmingUp ? Math.max(1, Math.min(wanted, Runtime.getRuntime().availableProcessors() - 1)) : wanted;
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
            System.getLogger(Kernel.class.getName()).log(System.Logger.Level.DEBUG, "no vector kernel", e);
        } finally {
            warmingUp = false;
        }
    }
}
