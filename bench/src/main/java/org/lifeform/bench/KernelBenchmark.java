package org.lifeform.bench;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.internal.Aligned;
import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.bytecode.BytecodeCompiler;
import org.lifeform.kernel.program.Packing;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Measures a compiled kernel alone, on cells that stay in the cache. The score is rows of 512 cells per nanosecond. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class KernelBenchmark {
    private static final int ROWS = 100;

    @Param({"Conway", "HighLife", "Amoeba", "Friendly", "Morphing"})
    public String type = "";

    @Param({"512", "64"})
    public int bits;

    private final long[] cells = Aligned.array(1 << 16, true);
    private long[] scratch = {};
    private int panelWords;
    private @Nullable Code code;

    @Setup
    public void compile() {
        Rule rule = Rule.of(CellType.find(type, List.of()));
        Kernel kernel = BytecodeCompiler.ofWidth(rule, Packing.INTERLEAVED, bits);
        panelWords = (ROWS + 4 * rule.range()) * rule.planes() * Kernel.LANES;
        code = kernel.code();
        scratch = kernel.newScratch(ROWS);
    }

    @Benchmark
    @OperationsPerInvocation(ROWS)
    public void step() {
        int at = Aligned.START + 3 * panelWords;
        Objects.requireNonNull(code).step(cells, at, ROWS, Kernel.LANES, scratch, panelWords, at - panelWords);
    }
}
