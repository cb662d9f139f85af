/**
 * The engine that steps every cell of a bounded board, which is fastest when much of the board is changing. Start with
 * {@code Layout}, which shows where the cells lie in memory, and then {@link
 * org.lifeform.engine.internal.dense.DenseEngine}.
 */
package org.lifeform.engine.internal.dense;
