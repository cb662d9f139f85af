/**
 * Measures the window's frame rate, by driving a real window. Start with {@link
 * org.lifeform.bench.window.WindowBenchmark}.
 */
package org.lifeform.bench.window;
