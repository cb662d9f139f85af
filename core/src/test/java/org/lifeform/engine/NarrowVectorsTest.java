package org.lifeform.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.dense.DenseEngine;
import org.lifeform.engine.internal.simple.SimpleEngine;
import org.lifeform.engine.internal.tiled.TiledEngine;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.bytecode.BytecodeCompiler;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/**
 * Checks the 128-bit kernel, which every ARM processor uses. CI also runs {@link #main} on an emulated ARM processor. The
 * kernel is forced on here, since emulation is too slow for Lifeform to choose it.
 */
class NarrowVectorsTest {
    private static final int BITS = 128;
    private static final int GENERATIONS = 24;

    @ParameterizedTest
    @ValueSource(strings = {"Conway", "Morphing"})
    void givesTheCellsOfTheSimpleEngine(String rule) {
        check(Rule.parse(rule), false);
    }

    /** Checks each rule that is named, once the JIT compiler has turned its kernel into vector instructions. */
    public static void main(String[] rules) {
        for (String rule : rules) {
            check(Rule.parse(rule), true);
            System.out.println(rule + ": the compiled 128-bit kernel is right on " + System.getProperty("os.arch"));
        }
    }

    private static void check(Rule rule, boolean compiled) {
        Pattern board = Pattern.random(rule, Board.wrapped(70, 40), 0.4, 9);
        for (Packing packing : List.of(Packing.INTERLEAVED, Packing.ADJACENT)) {
            Kernel kernel = BytecodeCompiler.ofWidth(rule, packing, BITS);
            if (compiled) {
                runUntilCompiled(kernel);
            }
            boolean dense = packing == Packing.INTERLEAVED;
            Pattern soup = dense ? board : board.withBoard(Board.PLANE);
            try (Engine vector = dense
                            ? new DenseEngine(soup, kernel, 1, 1 << 28)
                            : new TiledEngine(soup, kernel, 1, 1 << 28);
                    Engine simple = new SimpleEngine(soup, 1 << 28)) {
                Samples.advance(vector, GENERATIONS);
                Samples.advance(simple, GENERATIONS);
                assertThat(vector.kernel()).isEqualTo("vector-" + BITS);
                Samples.assertSameCells(vector.view(), simple.view(), rule);
            }
        }
    }

    /** Until it is compiled to vector instructions, the code makes an object for each vector. */
    private static void runUntilCompiled(Kernel kernel) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        int margin = 2 * kernel.program().range() * kernel.program().planes() * Kernel.LANES;
        long[] cells = new long[4 * margin];
        long[] scratch = kernel.newScratch(2);
        long allocated;
        do {
            long before = threads.getCurrentThreadAllocatedBytes();
            kernel.code().step(cells, margin, 2, BITS / Long.SIZE, scratch);
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        } while (allocated > 0);
    }
}
