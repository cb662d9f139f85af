/**
 * Reads what a student's program printed, however it is laid out. Start with {@link
 * org.lifeform.marking.output.Transcript}, which finds the boards; {@link org.lifeform.marking.output.LayoutCheck}
 * checks the text around them.
 */
package org.lifeform.marking.output;
