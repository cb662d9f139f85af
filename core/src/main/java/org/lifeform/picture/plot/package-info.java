/**
 * Draws the population against the generation. Start with {@link org.lifeform.picture.plot.Plot}, which draws on any
 * {@code Sketch}, so that the window, PNG and SVG show the same plot.
 */
package org.lifeform.picture.plot;
