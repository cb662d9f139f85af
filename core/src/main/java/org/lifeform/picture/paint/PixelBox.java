package org.lifeform.picture.paint;

/** A rectangle of pixels, which includes its left column and top row but not its right column and bottom row. */
public record PixelBox(int left, int top, int right, int bottom) {}
