/** Reads the files of the program MCell, in {@code McellReader}. */
package org.lifeform.format.internal.mcell;
