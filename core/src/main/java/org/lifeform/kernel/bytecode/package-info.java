/**
 * Turns a kernel's instructions into a Java class while the program runs, with or without the Vector API. Start with
 * {@code CompiledKernel}.
 */
package org.lifeform.kernel.bytecode;
