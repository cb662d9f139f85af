/**
 * Steps cells under rules whose neighbours have weights or lie more than ten cells away, by running sums over the
 * board. Start with {@link org.lifeform.kernel.sums.SumKernel}.
 */
package org.lifeform.kernel.sums;
