/**
 * Makes a rule ready to be stepped at speed. A <b>kernel</b> is the code that advances a batch of cells by one
 * generation.
 *
 * <p>Start with {@link org.lifeform.kernel.Plan}, which is all that the engines see. Most rules go through the packages
 * {@code circuit}, {@code program} and {@code bytecode}, in that order. The rest use {@code table} or {@code sums}.
 */
package org.lifeform.kernel;
