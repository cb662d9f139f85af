/**
 * Decides which engine holds a universe's cells, and moves them to another when that will be faster. Start with {@link
 * org.lifeform.engine.internal.choice.CurrentEngine}.
 */
package org.lifeform.engine.internal.choice;
