/**
 * Says what a rule is. Start with {@link org.lifeform.rule.CellType} to define a kind of cell, or with {@link
 * org.lifeform.rule.Rule#parse} to read a rule in one of the usual notations.
 */
package org.lifeform.rule;
