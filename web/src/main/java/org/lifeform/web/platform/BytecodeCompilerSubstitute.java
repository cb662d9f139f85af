package org.lifeform.web.platform;

import java.util.Optional;
import java.util.function.Function;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.KernelCompiler;
import org.lifeform.kernel.program.Program;
import org.lifeform.web.kernel.WasmKernel;

/** Compiles kernels to WebAssembly, since a browser cannot load Java classes. */
public final class BytecodeCompilerSubstitute implements KernelCompiler {
    @Override
    public Kernel compile(Function<Boolean, Program> program) {
        return new WasmKernel(program.apply(false));
    }

    @Override
    public Optional<String> whyNoVectors() {
        return Optional.empty();
    }
}
