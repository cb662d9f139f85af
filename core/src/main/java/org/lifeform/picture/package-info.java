/**
 * Pictures of a pattern and its run: PNG, SVG, GIF and population plots. Start with {@link
 * org.lifeform.picture.Picture}. A program that draws its own screen uses the {@code paint} and {@code plot} packages.
 */
package org.lifeform.picture;
