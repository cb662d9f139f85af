package org.lifeform.kernel.bytecode;

import org.lifeform.kernel.program.Pass;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes bytecode that calls the Vector API. The code reads vector sizes and operators from constants, and passes no
 * vector to a method of ours, so that the JIT compiler keeps every vector in a register.
 */
final class VectorBackend implements Backend {
    private static final String PACKAGE = "jdk/incubator/vector/";
    private static final String VECTOR = PACKAGE + "LongVector";
    private static final String OPERATORS = PACKAGE + "VectorOperators";
    private static final String SPECIES = "L" + PACKAGE + "VectorSpecies;";
    private static final String BINARY = "L" + OPERATORS + "$Binary;";
    private static final String RESULT = ")L" + VECTOR + ";";

    private final int bits;

    public VectorBackend(int bits) {
        this.bits = bits;
    }

    @Override
    public int lanes() {
        return bits / Long.SIZE;
    }

    @Override
    public int loadOpcode() {
        return Opcodes.ALOAD;
    }

    @Override
    public int storeOpcode() {
        return Opcodes.ASTORE;
    }

    @Override
    public void constant(MethodVisitor code, long word) {
        beforeRead(code);
        code.visitLdcInsn(word);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, VECTOR, "broadcast", "(" + SPECIES + "J" + RESULT, false);
    }

    @Override
    public void beforeRead(MethodVisitor code) {
        code.visitFieldInsn(Opcodes.GETSTATIC, VECTOR, "SPECIES_" + bits, SPECIES);
    }

    @Override
    public void read(MethodVisitor code) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, VECTOR, "fromArray", "(" + SPECIES + "[JI" + RESULT, false);
    }

    @Override
    public void write(MethodVisitor code, int variable, Runnable address) {
        code.visitVarInsn(Opcodes.ALOAD, variable);
        address.run();
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, VECTOR, "intoArray", "([JI)V", false);
    }

    @Override
    public void gate(MethodVisitor code, Pass.Op op, int a, int b) {
        code.visitVarInsn(Opcodes.ALOAD, a);
        code.visitFieldInsn(Opcodes.GETSTATIC, OPERATORS, op.name(), "L" + OPERATORS + "$Associative;");
        code.visitVarInsn(Opcodes.ALOAD, b);
        code.visitMethodInsn(
                Opcodes.INVOKEVIRTUAL, VECTOR, "lanewise", "(" + BINARY + "L" + PACKAGE + "Vector;" + RESULT, false);
    }

    @Override
    public void shift(MethodVisitor code, int variable, int distance) {
        code.visitVarInsn(Opcodes.ALOAD, variable);
        code.visitFieldInsn(Opcodes.GETSTATIC, OPERATORS, distance > 0 ? "LSHR" : "LSHL", BINARY);
        code.visitLdcInsn((long) Math.abs(distance));
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, VECTOR, "lanewise", "(" + BINARY + "J" + RESULT, false);
    }
}
