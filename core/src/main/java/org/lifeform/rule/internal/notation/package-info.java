/**
 * Reads and writes the notations for rules, such as B3/S23. Start with {@code RuleParser}, which picks the class for a
 * notation. An "arrangement" is a byte with one bit for each live neighbour of a cell.
 */
package org.lifeform.rule.internal.notation;
