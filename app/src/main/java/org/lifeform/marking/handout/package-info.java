/**
 * Writes the printable page that explains an exercise to students. Start with {@link
 * org.lifeform.marking.handout.Handout}.
 */
package org.lifeform.marking.handout;
