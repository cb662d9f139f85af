/**
 * Turns a rule's instruction list into a small WebAssembly module with SIMD instructions, while the page runs. Start with
 * {@link org.lifeform.web.kernel.WasmKernel}.
 */
package org.lifeform.web.kernel;
