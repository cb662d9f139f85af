package org.lifeform.web.build;

import org.lifeform.web.platform.Joining;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** A TeaVM plug-in that sends each call of {@code Collectors.joining} with a delimiter to {@link Joining} instead. */
public final class JoiningFix implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add((type, context) ->
                type.getMethods().stream().filter(MethodHolder::hasProgram).forEach(JoiningFix::redirectCalls));
    }

    private static void redirectCalls(MethodHolder method) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call && joinsWithDelimiter(call.getMethod())) {
                    call.setMethod(new MethodReference(
                            Joining.class.getName(), call.getMethod().getDescriptor()));
                }
            }
        }
    }

    private static boolean joinsWithDelimiter(MethodReference method) {
        return method.getClassName().equals("java.util.stream.Collectors")
                && method.getName().equals("joining")
                && method.parameterCount() > 0;
    }
}
