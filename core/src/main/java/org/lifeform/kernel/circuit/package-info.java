/**
 * Turns a rule into a circuit of AND, OR, XOR and NOT gates, which gives each bit of a cell's next state from the bits
 * of the cells around it. Start with {@link org.lifeform.kernel.circuit.RuleCircuit}.
 */
package org.lifeform.kernel.circuit;
