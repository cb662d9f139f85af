/**
 * The fast soup search, for two-state rules of range 1. Start with {@code SoupCounter}, which runs one soup after
 * another.
 *
 * <p>A soup's cells lie on a {@code Field}. One step is six generations, and {@code FieldStepper} steps only the rows
 * near the last step's changes. A {@code Fleet} takes spaceships off the field while nothing is near them. When the
 * field repeats, {@code AshSplitter} splits it into objects to be counted.
 */
package org.lifeform.soup.internal.quick;
