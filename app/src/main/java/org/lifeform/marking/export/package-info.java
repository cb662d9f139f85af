/**
 * Finds each student in what a course site exports, and the program in each student's work. Start with {@link
 * org.lifeform.marking.export.ClassExport} for the first, and {@link org.lifeform.marking.export.PreparedWork} for the
 * second.
 */
package org.lifeform.marking.export;
