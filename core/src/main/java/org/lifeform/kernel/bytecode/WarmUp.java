package org.lifeform.kernel.bytecode;

import java.util.concurrent.locks.LockSupport;
import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.program.Program;

/**
 * Runs vector code on an empty panel until the JIT compiler has optimised it. Before that, every vector is an object on
 * the heap and the code is tens of times slower than scalar code, so timing the code shows when it is ready. If the
 * vector code never becomes fast, as on a processor that lacks the instructions, the scalar code stays in use.
 */
final class WarmUp {
    /**
     * Vector code counts as optimised when an operation takes less than this. An optimised operation takes a fraction
     * of a nanosecond, while one that allocates its vector on the heap takes over five.
     */
    private static final double COMPILED_NANOS_PER_OPERATION = 2;

    /**
     * The trial panel has very few rows so that the JIT compiler compiles the kernel's method only once. A long loop
     * would be compiled a second time, on its own.
     */
    private static final int ROWS = 2;

    private static final int CALLS_PER_ROUND = 16;

    /**
     * After this many rounds of trial calls the JIT compiler has begun its work, so later rounds pause to leave the
     * processor free for it.
     */
    private static final int EAGER_ROUNDS = 250;

    private static final long PAUSE_NANOS = 2_000_000;
    private static final int ROUNDS_PER_PASS = 5_000;

    private WarmUp() {}

    /** Runs the vector code until it has been optimised, and returns false if it is still slow after the last round. */
    static boolean untilCompiled(Kernel kernel, Code code, int lanes) {
        Program program = kernel.program();
        int rowWords = program.planes() * Kernel.LANES;
        int at = 2 * program.range() * rowWords;
        long[] cells = new long[2 * at + ROWS * rowWords];
        long[] scratch = kernel.newScratch(ROWS);
        int extraRows = program.passes().stream()
                .mapToInt(pass -> pass.rowsBefore + pass.rowsAfter)
                .max()
                .orElse(0);
        double nanosPerOperation = COMPILED_NANOS_PER_OPERATION * CALLS_PER_ROUND * (ROWS + extraRows);
        for (int round = 0; round < ROUNDS_PER_PASS * program.passes().size(); round++) {
            long start = System.nanoTime();
            for (int call = 0; call < CALLS_PER_ROUND; call++) {
                code.step(cells, at, ROWS, lanes, scratch);
            }
            long elapsed = System.nanoTime() - start;
            if (elapsed < nanosPerOperation * program.cost()) {
                return true;
            }
            if (round >= EAGER_ROUNDS) {
                LockSupport.parkNanos(Math.max(PAUSE_NANOS, elapsed));
            }
        }
        return false;
    }
}
