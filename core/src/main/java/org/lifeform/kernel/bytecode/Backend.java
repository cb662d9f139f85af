package org.lifeform.kernel.bytecode;

import org.lifeform.kernel.program.Pass;
import org.objectweb.asm.MethodVisitor;

/** The bytecode for each operation on one kind of value: a {@code long}, or a vector of them. */
interface Backend {
    /** The words in one value. */
    int lanes();

    int loadOpcode();

    int storeOpcode();

    void constant(MethodVisitor code, long word);

    /** Comes before the array and the index of {@link #read} are pushed. */
    void beforeRead(MethodVisitor code);

    /** Replaces an array and an index by the value there. */
    void read(MethodVisitor code);

    /** Writes a local variable to the array and index that {@code address} pushes. */
    void write(MethodVisitor code, int variable, Runnable address);

    /** Pushes AND, OR or XOR of two local variables. */
    void gate(MethodVisitor code, Pass.Op op, int a, int b);

    /** Pushes a local variable moved down by {@code distance} bits, or up if that is negative. */
    void shift(MethodVisitor code, int variable, int distance);
}
