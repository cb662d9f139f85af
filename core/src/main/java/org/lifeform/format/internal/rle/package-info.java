/** Reads and writes run-length encoding (RLE). Start with {@code RleReader}. */
package org.lifeform.format.internal.rle;
