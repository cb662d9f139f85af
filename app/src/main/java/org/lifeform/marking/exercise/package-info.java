/**
 * Describes what students are asked to write. Start with {@link org.lifeform.marking.exercise.Exercise}, which is
 * read from a teacher's file or built in, and {@link org.lifeform.marking.exercise.Problem}, which is one input with
 * its right answer.
 */
package org.lifeform.marking.exercise;
