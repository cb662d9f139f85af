/**
 * Cells kept as a quadtree in which equal squares are stored once, as in macrocell files and HashLife. Start with
 * {@code Quadtree}. The other classes build, read and change trees without visiting each cell.
 */
package org.lifeform.pattern.internal.tree;
