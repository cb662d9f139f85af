/** Pictures of a run: PNG, SVG, GIF and population plots. */
package org.lifeform.picture;
