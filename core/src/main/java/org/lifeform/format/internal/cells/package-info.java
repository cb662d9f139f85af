/** Lists the cells of a pattern in reading order, for the writers. Start with {@code Runs}. */
package org.lifeform.format.internal.cells;
