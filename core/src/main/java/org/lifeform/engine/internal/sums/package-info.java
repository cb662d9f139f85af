/**
 * The engine for rules with weights, triangular cells or a very long range. Start with {@link
 * org.lifeform.engine.internal.sums.SumEngine}.
 */
package org.lifeform.engine.internal.sums;
