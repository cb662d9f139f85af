package org.lifeform.web.build;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lifeform.web.platform.JdkMethods;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Makes each call of a JDK method that TeaVM's class library lacks go to its replacement in {@link JdkMethods}. */
public final class MissingMethods implements TeaVMPlugin {
    private final Map<MethodReference, MethodReference> replacements = new HashMap<>();

    @Override
    public void install(TeaVMHost host) {
        for (Method method : JdkMethods.class.getMethods()) {
            JdkMethods.Of original = method.getAnnotation(JdkMethods.Of.class);
            if (original != null) {
                replacements.put(
                        reference(original.value(), method, original.isStatic() ? 0 : 1),
                        reference(JdkMethods.class, method, 0));
            }
        }
        host.add((type, context) -> type.getMethods().forEach(this::redirectCalls));
    }

    /** Names the method of {@code owner} that is like {@code model} but for some of its first parameters. */
    private static MethodReference reference(Class<?> owner, Method model, int parametersLeftOut) {
        Class<?>[] signature = Stream.concat(
                        Stream.of(model.getParameterTypes()).skip(parametersLeftOut), Stream.of(model.getReturnType()))
                .toArray(Class<?>[]::new);
        return new MethodReference(owner, model.getName(), signature);
    }

    private void redirectCalls(MethodHolder method) {
        if (!method.hasProgram()) {
            return;
        }
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call && replacements.containsKey(call.getMethod())) {
                    List<Variable> arguments = new ArrayList<>(call.getArguments());
                    if (call.getInstance() != null) {
                        arguments.add(0, call.getInstance());
                    }
                    call.setMethod(replacements.get(call.getMethod()));
                    call.setType(InvocationType.SPECIAL);
                    call.setInstance(null);
                    call.setArguments(arguments.toArray(Variable[]::new));
                }
            }
        }
    }
}
