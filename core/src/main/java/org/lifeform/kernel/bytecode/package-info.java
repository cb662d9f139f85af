/**
 * Turns a kernel's instructions into a Java class while the program runs, with or without the Vector API. Start with
 * {@code CompiledKernel}. In the comments here, C1 and C2 are the quick and the optimising JIT compiler of the Java
 * virtual machine.
 */
package org.lifeform.kernel.bytecode;
