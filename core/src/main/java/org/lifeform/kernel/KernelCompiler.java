package org.lifeform.kernel;

import java.util.Optional;
import java.util.function.Function;
import org.lifeform.kernel.bytecode.BytecodeCompiler;
import org.lifeform.kernel.program.Program;

/**
 * Turns a rule's instructions into code that this machine can run. A build for another kind of machine, such as a web
 * page, puts its own class in place of {@link BytecodeCompiler}.
 */
public interface KernelCompiler {
    KernelCompiler CURRENT = new BytecodeCompiler();

    /**
     * Compiles a program to code that this machine can run. The function makes the program, and is told whether the
     * processor has logic instructions with three inputs.
     */
    Kernel compile(Function<Boolean, Program> program);

    /** Says why this machine will run no vector code, if that is known beforehand. */
    Optional<String> whyNoVectors();
}
