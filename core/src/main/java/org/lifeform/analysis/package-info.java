/**
 * Finds out what a pattern does: whether it dies, repeats, settles or grows, and which objects it leaves. Start with
 * {@link org.lifeform.analysis.Identifier}, whose answer is an {@link org.lifeform.analysis.Identification}.
 */
package org.lifeform.analysis;
