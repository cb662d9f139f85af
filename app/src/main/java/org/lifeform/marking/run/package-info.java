/**
 * Builds, runs and marks the programs of a whole class. Start with {@link org.lifeform.marking.run.ClassRunner}.
 */
package org.lifeform.marking.run;
