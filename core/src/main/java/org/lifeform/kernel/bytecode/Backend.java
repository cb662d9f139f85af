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

    /** Writes what must be on the stack below the array and the index that {@link #read} takes. */
    void beforeRead(MethodVisitor code);

    /** Replaces the array and the index on top of the stack by the value found there. */
    void read(MethodVisitor code);

    /** Writes a local variable to the array and index that {@code address} pushes. */
    void write(MethodVisitor code, int variable, Runnable address);

    /** Pushes AND, OR or XOR of two local variables. */
    void gate(MethodVisitor code, Pass.Op op, int a, int b);

    /** Pushes a local variable shifted right by {@code distance} bits, or left if that is negative. */
    void shift(MethodVisitor code, int variable, int distance);
}
