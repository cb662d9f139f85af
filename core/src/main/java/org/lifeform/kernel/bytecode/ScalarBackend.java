package org.lifeform.kernel.bytecode;

import org.lifeform.kernel.program.Pass;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes bytecode that works on plain {@code long}s, one word at a time. */
final class ScalarBackend implements Backend {
    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public int loadOpcode() {
        return Opcodes.LLOAD;
    }

    @Override
    public int storeOpcode() {
        return Opcodes.LSTORE;
    }

    @Override
    public void constant(MethodVisitor code, long word) {
        code.visitLdcInsn(word);
    }

    @Override
    public void beforeRead(MethodVisitor code) {}

    @Override
    public void read(MethodVisitor code) {
        code.visitInsn(Opcodes.LALOAD);
    }

    @Override
    public void write(MethodVisitor code, int variable, Runnable address) {
        address.run();
        code.visitVarInsn(Opcodes.LLOAD, variable);
        code.visitInsn(Opcodes.LASTORE);
    }

    @Override
    public void gate(MethodVisitor code, Pass.Op op, int a, int b) {
        code.visitVarInsn(Opcodes.LLOAD, a);
        code.visitVarInsn(Opcodes.LLOAD, b);
        code.visitInsn(op == Pass.Op.AND ? Opcodes.LAND : op == Pass.Op.OR ? Opcodes.LOR : Opcodes.LXOR);
    }

    @Override
    public void shift(MethodVisitor code, int variable, int distance) {
        code.visitVarInsn(Opcodes.LLOAD, variable);
        code.visitIntInsn(Opcodes.BIPUSH, Math.abs(distance));
        code.visitInsn(distance > 0 ? Opcodes.LUSHR : Opcodes.LSHL);
    }
}
