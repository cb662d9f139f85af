/**
 * Turns a search into clauses for a SAT solver, and checks the answers. Start with {@link
 * org.lifeform.search.internal.PeriodicSearch}, which builds a {@code Formula} from a {@code Layer} for each
 * generation; {@code RuleClauses} makes the clauses of one cell from the rule's circuit.
 */
package org.lifeform.search.internal;
