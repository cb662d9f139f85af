/**
 * Turns a circuit into loops of simple instructions on 64-bit words, for no machine in particular. Start with {@link
 * org.lifeform.kernel.program.Packing}, which describes the words, and then {@link
 * org.lifeform.kernel.program.Program}.
 */
package org.lifeform.kernel.program;
