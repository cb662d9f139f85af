/** Reads and writes Golly's macrocell format, which stores a quadtree. Start with {@code MacrocellReader}. */
package org.lifeform.format.internal.macrocell;
