/**
 * Marks students' Life programs. Start with {@link org.lifeform.marking.Marking}, which compares one output with the
 * right one, and {@link org.lifeform.marking.Submission}, which holds one student's markings. The packages below
 * follow the order of the work: {@code exercise} says what was asked, {@code cases} makes the tests, {@code export}
 * finds the programs, {@code run} and {@code confinement} run them, {@code output} reads what they print, {@code
 * mistake} explains it, and {@code report} writes the marks.
 */
package org.lifeform.marking;
