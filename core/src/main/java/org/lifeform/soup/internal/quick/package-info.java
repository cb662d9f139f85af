/**
 * The fast soup search, for two-state rules of range 1. Start with {@code SoupBatch}, which steps many soups at once.
 *
 * <p>Each soup's cells lie on a {@code Field}. One step is six generations. For each step, every rectangle in which cells
 * have lately changed is copied to a strip, which is 64 cells wide, and the rule's kernel steps eight strips together.
 * Spaceships are taken off the field while nothing is near them. When a field repeats, {@code AshSplitter} counts it.
 */
package org.lifeform.soup.internal.quick;
