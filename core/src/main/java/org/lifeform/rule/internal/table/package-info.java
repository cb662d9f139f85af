/**
 * Reads Golly's rule files, and builds the tables that Golly has built in. Each becomes a decision diagram. Start with
 * {@code RuleFile}.
 */
package org.lifeform.rule.internal.table;
