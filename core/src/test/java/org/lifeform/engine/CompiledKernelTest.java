package org.lifeform.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.dense.DenseEngine;
import org.lifeform.engine.internal.hash.HashEngine;
import org.lifeform.engine.internal.simple.SimpleEngine;
import org.lifeform.engine.internal.tiled.TiledEngine;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.bytecode.BytecodeCompiler;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** The other tests mostly interpret their vector code. These wait until the JIT compiler has turned it into instructions. */
class CompiledKernelTest {
    @ParameterizedTest
    @ValueSource(strings = {"Conway", "Friendly", "Morphing"})
    @Timeout(120)
    void aLongRunMovesToVectorsThatAgreeWithScalarsAndAllocateNothing(String type) {
        Rule rule = Rule.of(CellType.find(type, List.of()));
        Kernel kernel = compiled(rule, Packing.INTERLEAVED);
        Pattern soup = Pattern.random(rule, Board.withDeadEdges(700, 300), 0.4, 9);
        try (Engine vector = new DenseEngine(soup, kernel, 1, 1 << 30);
                Engine scalar =
                        new DenseEngine(soup, BytecodeCompiler.ofWidth(rule, Packing.INTERLEAVED, 64), 1, 1 << 30)) {
            com.sun.management.ThreadMXBean threads =
                    (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
            // The JIT compiler may still redo a method or two, so the steady state is waited for.
            long allocated = Long.MAX_VALUE;
            int windows = 0;
            while (allocated >= 8000 && windows < 50) {
                long before = threads.getCurrentThreadAllocatedBytes();
                Samples.advance(vector, 800);
                allocated = threads.getCurrentThreadAllocatedBytes() - before;
                windows++;
            }
            Samples.advance(scalar, 800L * windows);
            assertThat(vector.kernel()).startsWith("vector-");
            Samples.assertSameCells(vector.view(), scalar.view(), rule);
            assertThat(allocated).as("bytes allocated in 800 generations").isLessThan(8000);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Conway, tiled",
        "Friendly, tiled",
        "Morphing, tiled",
        "Bosco, tiled",
        "Conway, hash",
        "Morphing, hash",
        "B2-a/S12, hash"
    })
    @Timeout(120)
    void compiledStripsAgreeWithTheSimpleEngine(String name, String kind) throws Exception {
        assumeTrue(Universe.whyNoVectors().isEmpty());
        // After other large kernels Java 17 sometimes compiles a large strip slowly, so each gets a JVM, as a command
        // does.
        Process alone = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "--add-modules=jdk.incubator.vector",
                        "-cp",
                        System.getProperty("java.class.path"),
                        CompiledKernelTest.class.getName(),
                        name,
                        kind)
                .redirectErrorStream(true)
                .start();
        String output = new String(alone.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(alone.waitFor()).as(output).isZero();
    }

    public static void main(String[] arguments) {
        String kind = arguments[1];
        Rule rule = Rule.parse(arguments[0]);
        Kernel kernel = compiled(rule, Packing.ADJACENT);
        Pattern soup =
                Pattern.random(rule, Board.withDeadEdges(150, 100), 0.3, 9).withBoard(Board.PLANE);
        try (Engine vector = kind.equals("hash")
                        ? new HashEngine(soup, kernel, 1, 1 << 28, false)
                        : new TiledEngine(soup, kernel, 1, 1 << 28);
                Engine simple = new SimpleEngine(soup, 1 << 30)) {
            Samples.advance(vector, 19);
            Samples.advance(simple, 19);
            assertThat(vector.kernel()).startsWith("vector-");
            Samples.assertSameCells(vector.view(), simple.view(), rule);
        }
    }

    /** A kernel changes to vector code only once that has been seen to run at compiled speed. */
    private static Kernel compiled(Rule rule, Packing use) {
        assumeTrue(Universe.whyNoVectors().isEmpty());
        Kernel kernel = Plan.kernelOf(rule, use);
        kernel.announce(0, Double.POSITIVE_INFINITY);
        while (kernel.isWarmingUp()) {
            LockSupport.parkNanos(10_000_000);
        }
        return kernel;
    }
}
