package org.lifeform.kernel.bytecode;

import java.lang.invoke.MethodHandles;
import java.util.List;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.program.Packing;
import org.lifeform.kernel.program.Pass;
import org.lifeform.kernel.program.Program;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes a program as a Java class, with one method for each pass and a {@link Routine#run} that calls them in turn.
 */
final class Emitter {
    private static final String NAME = "org/lifeform/kernel/bytecode/Generated";
    private static final String SIGNATURE = "([JII[JII)V";

    /**
     * A loop of up to this many instructions is unrolled to step two rows in each turn. The JIT compiler does not
     * unroll a loop that reads several panels, and in a short loop, working out the addresses costs as much as the
     * gates.
     */
    private static final int MOST_STEPS_TO_DOUBLE = 70;

    /**
     * A row of scratch memory with three to seven slots is padded to this many slots, because the optimising JIT
     * compiler moves array bounds checks out of a loop only if the length of a row is a power of two. Padding makes
     * such kernels about a fifth faster, but would slow those with no slots or with many.
     */
    private static final int FEW_SLOTS = 8;

    // The local variables of a pass: the arguments of Routine.run, then the loop's own.
    private static final int CELLS = 0;
    private static final int AT = 1;
    private static final int ROWS = 2;
    private static final int SCRATCH = 3;
    private static final int ACROSS = 4;
    private static final int TO = 5;
    private static final int ROW = 6;
    private static final int ONES = 7;
    private static final int FIRST_VALUE = 9;

    private final Backend backend;
    private final Program program;

    Emitter(Backend backend, Program program) {
        this.backend = backend;
        this.program = program;
    }

    /** Returns how many slots each row of scratch memory has in the code for a program. */
    static int scratchSlots(Program program) {
        return program.scratchSlots() > 2 ? Math.max(FEW_SLOTS, program.scratchSlots()) : program.scratchSlots();
    }

    /**
     * Loads the generated class and returns an instance of it. The class is hidden, so that Java can unload it when the
     * kernel is no longer used.
     */
    Routine load() {
        try {
            Class<?> generated = MethodHandles.lookup()
                    .defineHiddenClass(classFile(program.passes()), true)
                    .lookupClass();
            return (Routine) generated.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("a generated kernel could not be loaded", e);
        }
    }

    private byte[] classFile(List<Pass> passes) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        String[] interfaces = {"org/lifeform/kernel/bytecode/Routine"};
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, NAME, null, "java/lang/Object", interfaces);
        MethodVisitor constructor = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        finish(constructor);
        MethodVisitor run = writer.visitMethod(Opcodes.ACC_PUBLIC, "run", SIGNATURE, null, null);
        for (int i = 0; i < passes.size(); i++) {
            for (int argument = CELLS; argument <= TO; argument++) {
                boolean array = argument == CELLS || argument == SCRATCH;
                run.visitVarInsn(array ? Opcodes.ALOAD : Opcodes.ILOAD, argument + 1);
            }
            run.visitMethodInsn(Opcodes.INVOKESTATIC, NAME, "pass" + i, SIGNATURE, false);
            emit(writer.visitMethod(Opcodes.ACC_STATIC, "pass" + i, SIGNATURE, null, null), passes.get(i));
        }
        finish(run);
        return writer.toByteArray();
    }

    private static void finish(MethodVisitor code) {
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }

    /**
     * Writes the method for one pass over the rows. Variables that carry a value from row to row start as 0, because
     * the JIT compiler of Java 17 crashes if they start with all bits set.
     */
    private void emit(MethodVisitor code, Pass pass) {
        List<Pass.Step> steps = pass.steps;
        backend.constant(code, -1L);
        code.visitVarInsn(backend.storeOpcode(), ONES);
        for (int i = 0; i < steps.size(); i++) {
            emitBeforeLoop(code, steps.get(i), variable(i));
        }
        code.visitLdcInsn(-pass.rowsBefore);
        if (scratchSlots(program) == FEW_SLOTS) {
            // The sign bit of the row count, which is always 0, is added to the loop's starting row so that the start
            // is not a constant. The JIT compiler leaves array bounds checks inside a loop whose start is a constant.
            code.visitVarInsn(Opcodes.ILOAD, ROWS);
            code.visitLdcInsn(Integer.SIZE - 1);
            code.visitInsn(Opcodes.ISHR);
            code.visitInsn(Opcodes.IADD);
        }
        code.visitVarInsn(Opcodes.ISTORE, ROW);
        code.visitIincInsn(ROWS, pass.rowsAfter);
        Label loop = new Label();
        Label done = new Label();
        code.visitLabel(loop);
        code.visitVarInsn(Opcodes.ILOAD, ROW);
        code.visitVarInsn(Opcodes.ILOAD, ROWS);
        code.visitJumpInsn(Opcodes.IF_ICMPGE, done);
        boolean doubled =
                program.packing() == Packing.INTERLEAVED && backend.lanes() > 1 && steps.size() <= MOST_STEPS_TO_DOUBLE;
        int rowsPerTurn = doubled ? 2 : 1;
        for (int row = 0; row < rowsPerTurn; row++) {
            emitRow(code, steps, row);
        }
        code.visitIincInsn(ROW, rowsPerTurn);
        code.visitJumpInsn(Opcodes.GOTO, loop);
        code.visitLabel(done);
        finish(code);
    }

    private void emitRow(MethodVisitor code, List<Pass.Step> steps, int row) {
        for (int i = 0; i < steps.size(); i++) {
            emitInLoop(code, steps.get(i), row, variable(i));
        }
        // The variables that remember earlier rows are updated from last to first, so that the value of one row ago is
        // copied to that of two rows ago before it is overwritten.
        for (int i = steps.size() - 1; i >= 0; i--) {
            if (steps.get(i).op() == Pass.Op.PREVIOUS) {
                code.visitVarInsn(backend.loadOpcode(), variable(steps.get(i).a()));
                code.visitVarInsn(backend.storeOpcode(), variable(i));
            }
        }
    }

    private static int variable(int value) {
        return FIRST_VALUE + 2 * value;
    }

    private void emitBeforeLoop(MethodVisitor code, Pass.Step step, int result) {
        switch (step.op()) {
            case CONSTANT -> backend.constant(code, -step.a());
            case PREVIOUS, PARITY -> backend.constant(code, 0);
            default -> {
                return;
            }
        }
        code.visitVarInsn(backend.storeOpcode(), result);
    }

    private void emitInLoop(MethodVisitor code, Pass.Step step, int row, int result) {
        switch (step.op()) {
            case LOAD, RECALL -> {
                backend.beforeRead(code);
                pushAddress(code, step, row + step.b());
                backend.read(code);
            }
            case PARITY -> backend.gate(code, Pass.Op.XOR, result, variable(step.a()));
            case NOT -> backend.gate(code, Pass.Op.XOR, variable(step.a()), ONES);
            case AND, OR, XOR -> backend.gate(code, step.op(), variable(step.a()), variable(step.b()));
            case SHIFT -> backend.shift(code, variable(step.a()), step.b());
            case STORE, KEEP -> {
                backend.write(code, variable(step.b()), () -> pushAddress(code, step, row));
                return;
            }
            case CONSTANT, PREVIOUS -> {
                return;
            }
        }
        code.visitVarInsn(backend.storeOpcode(), result);
    }

    /**
     * Pushes the array and the index for a load or a store. The index is written as row * stride + base + constant,
     * because the JIT compiler can then check its range once, outside the loop.
     */
    private void pushAddress(MethodVisitor code, Pass.Step step, int rowsDown) {
        boolean scratch = step.op() == Pass.Op.RECALL || step.op() == Pass.Op.KEEP;
        int slotWords = scratch ? backend.lanes() : Kernel.LANES;
        int rowWords = slotWords * (scratch ? scratchSlots(program) : program.planes());
        code.visitVarInsn(Opcodes.ALOAD, scratch ? SCRATCH : CELLS);
        code.visitVarInsn(Opcodes.ILOAD, ROW);
        code.visitLdcInsn(rowWords);
        code.visitInsn(Opcodes.IMUL);
        if (!scratch) {
            code.visitVarInsn(
                    Opcodes.ILOAD, step.op() == Pass.Op.STORE && program.packing() != Packing.ADJACENT ? TO : AT);
            if (step.columns() != 0) {
                code.visitVarInsn(Opcodes.ILOAD, ACROSS);
                code.visitLdcInsn(step.columns());
                code.visitInsn(Opcodes.IMUL);
                code.visitInsn(Opcodes.IADD);
            }
            code.visitInsn(Opcodes.IADD);
        }
        code.visitLdcInsn((rowsDown + (scratch ? 2 * program.range() : 0)) * rowWords + step.a() * slotWords);
        code.visitInsn(Opcodes.IADD);
    }
}
