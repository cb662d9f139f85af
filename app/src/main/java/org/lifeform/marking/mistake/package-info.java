/**
 * Names a student's likely mistake, by replaying known mistakes until one gives exactly the student's boards. Start
 * with {@link org.lifeform.marking.mistake.Diagnosis}.
 */
package org.lifeform.marking.mistake;
