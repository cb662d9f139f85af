package org.lifeform.kernel.bytecode;

import org.lifeform.kernel.program.Pass;
import org.objectweb.asm.MethodVisitor;

/** Writes the bytecode for operations on one kind of value, which is either a {@code long} or a vector of them. */
interface Backend {
    /** Returns how many 64-bit words one value holds. */
    int lanes();

    int loadOpcode();

    int storeOpcode();

    void constant(MethodVisitor code, long word);

    /** Writes the bytecode that pushes any argument which a read from an array needs before the array and the index. */
    void beforeRead(MethodVisitor code);

    /** Writes the bytecode that pops an array and an index off the stack, and pushes the value stored there. */
    void read(MethodVisitor code);

    /**
     * Writes the bytecode that stores a local variable in an array. Running {@code address} writes the bytecode that
     * pushes the array and the index.
     */
    void write(MethodVisitor code, int variable, Runnable address);

    /** Writes the bytecode that pushes the AND, OR or XOR of two local variables. */
    void gate(MethodVisitor code, Pass.Op op, int a, int b);

    /**
     * Writes the bytecode that pushes a local variable shifted right by {@code distance} bits, or left if the distance
     * is negative.
     */
    void shift(MethodVisitor code, int variable, int distance);
}
