package org.lifeform.kernel;

import java.util.Optional;
import org.lifeform.kernel.bytecode.BytecodeCompiler;
import org.lifeform.kernel.program.Packing;
import org.lifeform.rule.Rule;

/**
 * Turns a rule's instructions into code that this machine can run. A build for another kind of machine, such as a web
 * page, puts its own class in place of {@link BytecodeCompiler}.
 */
public interface KernelCompiler {
    KernelCompiler CURRENT = new BytecodeCompiler();

    /** Compiles a rule that has a circuit. */
    Kernel compile(Rule rule, Packing packing);

    /** Says why this machine will run no vector code, if that is known beforehand. */
    Optional<String> whyNoVectors();
}
