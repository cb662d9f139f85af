package org.lifeform.web.platform;

import java.util.Optional;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.KernelCompiler;
import org.lifeform.kernel.program.Packing;
import org.lifeform.kernel.program.Program;
import org.lifeform.rule.Rule;
import org.lifeform.web.kernel.WasmKernel;

/** Compiles kernels to WebAssembly, since a browser cannot load Java classes. */
public final class BytecodeCompilerSubstitute implements KernelCompiler {
    @Override
    public Kernel compile(Rule rule, Packing packing) {
        return new WasmKernel(Program.of(rule, packing, false));
    }

    @Override
    public Optional<String> whyNoVectors() {
        return Optional.empty();
    }
}
