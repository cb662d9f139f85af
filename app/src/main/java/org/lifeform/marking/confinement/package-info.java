/**
 * Runs a student's program so that it cannot read the answers or harm the teacher's machine. Start with {@link
 * org.lifeform.marking.confinement.Confinement}, which picks the best means that the machine has.
 */
package org.lifeform.marking.confinement;
