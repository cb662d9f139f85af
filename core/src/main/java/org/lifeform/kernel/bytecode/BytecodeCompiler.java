package org.lifeform.kernel.bytecode;

import java.util.Optional;
import java.util.function.Function;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.KernelCompiler;
import org.lifeform.kernel.program.Packing;
import org.lifeform.kernel.program.Program;
import org.lifeform.rule.Rule;

/** Compiles kernels to classes for the Java virtual machine. */
public final class BytecodeCompiler implements KernelCompiler {
    @Override
    public Kernel compile(Function<Boolean, Program> program) {
        return new CompiledKernel(program, Long.SIZE, true);
    }

    /**
     * Compiles a kernel that always uses vectors of the given width in bits, even if this machine runs them slowly. A
     * width of 64 gives scalar code.
     */
    public static Kernel ofWidth(Rule rule, Packing packing, int bits) {
        return new CompiledKernel(threeInputGates -> Program.of(rule, packing, threeInputGates), bits, false);
    }

    @Override
    public Optional<String> whyNoVectors() {
        return VectorSupport.HERE.bits > 0 ? Optional.empty() : Optional.of(VectorSupport.HERE.whyNot);
    }
}
