/**
 * Steps cells under a rule table that is too large for a circuit, by looking each cell up. {@link
 * org.lifeform.kernel.table.TableWalker} is the only class.
 */
package org.lifeform.kernel.table;
