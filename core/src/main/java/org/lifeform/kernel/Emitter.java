package org.lifeform.kernel;

import java.lang.invoke.MethodHandles;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Turns passes into a class: one flat method for each, and a {@link Routine#run} that calls them in turn. */
final class Emitter {
    private static final String NAME = "org/lifeform/kernel/Generated";
    private static final String SIGNATURE = "([JII[JI[JII)V";

    // The local variables of a pass: the arguments of Routine.run, then the loop's own.
    private static final int CELLS = 0;
    private static final int AT = 1;
    private static final int ROWS = 2;
    private static final int MASKS = 3;
    private static final int MASK_AT = 4;
    private static final int SCRATCH = 5;
    private static final int LEFT = 6;
    private static final int RIGHT = 7;
    private static final int ROW = 8;
    private static final int ONES = 9;
    private static final int FIRST_VALUE = 11;

    private final Backend backend;
    private final int planes;
    private final int panelLanes;
    private final int scratchSlots;
    private final int scratchTop;

    /** Scratch has {@code scratchSlots} values to a row, and {@code scratchTop} rows above the caller's first. */
    Emitter(Backend backend, int planes, int panelLanes, int scratchSlots, int scratchTop) {
        this.backend = backend;
        this.planes = planes;
        this.panelLanes = panelLanes;
        this.scratchSlots = scratchSlots;
        this.scratchTop = scratchTop;
    }

    /** The class is hidden, so it is unloaded with its kernel. */
    Routine load(List<Pass> passes) {
        try {
            Class<?> generated = MethodHandles.lookup()
                    .defineHiddenClass(classFile(passes), true)
                    .lookupClass();
            return (Routine) generated.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("a generated kernel could not be loaded", e);
        }
    }

    private byte[] classFile(List<Pass> passes) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        String[] interfaces = {"org/lifeform/kernel/Routine"};
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, NAME, null, "java/lang/Object", interfaces);
        MethodVisitor constructor = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        finish(constructor);
        MethodVisitor run = writer.visitMethod(Opcodes.ACC_PUBLIC, "run", SIGNATURE, null, null);
        for (int i = 0; i < passes.size(); i++) {
            for (int argument = CELLS; argument <= RIGHT; argument++) {
                boolean array = argument == CELLS || argument == MASKS || argument == SCRATCH;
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

    /** Carried values must not start as all ones: Java 17's C2 crashes when it fuses the NOT of that constant. */
    private void emit(MethodVisitor code, Pass pass) {
        List<Pass.Step> steps = pass.steps;
        backend.constant(code, -1L);
        code.visitVarInsn(backend.storeOpcode(), ONES);
        for (int i = 0; i < steps.size(); i++) {
            emitBeforeLoop(code, steps.get(i), variable(i));
        }
        code.visitIincInsn(ROWS, pass.rowsAfter);
        code.visitLdcInsn(-pass.rowsBefore);
        code.visitVarInsn(Opcodes.ISTORE, ROW);
        Label loop = new Label();
        Label done = new Label();
        code.visitLabel(loop);
        code.visitVarInsn(Opcodes.ILOAD, ROW);
        code.visitVarInsn(Opcodes.ILOAD, ROWS);
        code.visitJumpInsn(Opcodes.IF_ICMPGE, done);
        for (int i = 0; i < steps.size(); i++) {
            emitInLoop(code, steps.get(i), variable(i));
        }
        // Backwards, so that the oldest value of a chain is replaced first.
        for (int i = steps.size() - 1; i >= 0; i--) {
            if (steps.get(i).op() == Pass.Op.PREVIOUS) {
                code.visitVarInsn(backend.loadOpcode(), variable(steps.get(i).a()));
                code.visitVarInsn(backend.storeOpcode(), variable(i));
            }
        }
        code.visitIincInsn(ROW, 1);
        code.visitJumpInsn(Opcodes.GOTO, loop);
        code.visitLabel(done);
        finish(code);
    }

    private static int variable(long value) {
        return FIRST_VALUE + 2 * (int) value;
    }

    private void emitBeforeLoop(MethodVisitor code, Pass.Step step, int result) {
        switch (step.op()) {
            case CONSTANT -> backend.constant(code, step.a());
            case PREVIOUS -> backend.constant(code, 0);

            default -> {
                return;
            }
        }
        code.visitVarInsn(backend.storeOpcode(), result);
    }

    private void emitInLoop(MethodVisitor code, Pass.Step step, int result) {
        switch (step.op()) {
            case LOAD -> {
                backend.beforeRead(code);
                pushAddress(code, step, step.b());
                backend.read(code);
            }
            case MASK -> {
                // Read on every row: Java 17 would allocate a box for a vector that is loaded before the loop.
                backend.beforeRead(code);
                code.visitVarInsn(Opcodes.ALOAD, MASKS);
                code.visitVarInsn(Opcodes.ILOAD, MASK_AT);
                backend.read(code);
            }
            case NOT -> backend.gate(code, Pass.Op.XOR, variable(step.a()), ONES);
            case AND, OR, XOR -> backend.gate(code, step.op(), variable(step.a()), variable(step.b()));
            case SHIFT -> backend.shift(code, variable(step.a()), step.b());
            case STORE -> {
                backend.write(code, variable(step.b()), () -> pushAddress(code, step, 0));
                return;
            }
            case CONSTANT, PREVIOUS -> {
                return;
            }
        }
        code.visitVarInsn(backend.storeOpcode(), result);
    }

    /** Pushes the array, and the index as row * stride + base + constant, a form whose range check C2 hoists. */
    private void pushAddress(MethodVisitor code, Pass.Step step, int rowsDown) {
        boolean scratch = step.place() == Pass.Place.SCRATCH;
        int slotWords = scratch ? backend.lanes() : panelLanes;
        int rowWords = slotWords * (scratch ? scratchSlots : planes);
        code.visitVarInsn(Opcodes.ALOAD, scratch ? SCRATCH : CELLS);
        code.visitVarInsn(Opcodes.ILOAD, ROW);
        code.visitLdcInsn(rowWords);
        code.visitInsn(Opcodes.IMUL);
        if (!scratch) {
            code.visitVarInsn(
                    Opcodes.ILOAD,
                    step.place() == Pass.Place.PANEL ? AT : step.place() == Pass.Place.LEFT_PANEL ? LEFT : RIGHT);
            code.visitInsn(Opcodes.IADD);
        }
        code.visitLdcInsn((rowsDown + (scratch ? scratchTop : 0)) * rowWords + (int) step.a() * slotWords);
        code.visitInsn(Opcodes.IADD);
    }
}
