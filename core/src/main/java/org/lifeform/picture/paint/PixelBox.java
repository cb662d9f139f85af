package org.lifeform.picture.paint;

/**
 * A rectangle of pixels.
 *
 * @param left its first column
 * @param top its first row
 * @param right the column just after its last
 * @param bottom the row just below its last
 */
public record PixelBox(int left, int top, int right, int bottom) {}
