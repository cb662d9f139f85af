/**
 * Runs a pattern until it has settled or the limit is reached. Start with {@code Search}, which chooses the generations
 * to look at. {@code Settling} then proves that the pattern has settled, and finds the generation at which it did.
 */
package org.lifeform.analysis.internal.search;
