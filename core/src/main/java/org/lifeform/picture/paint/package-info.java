/**
 * Paints cells into an array of pixels, for picture files, the window and the web page. It uses no AWT, files or
 * threads. Start with {@link org.lifeform.picture.paint.BoardPainter}, which paints the {@code VisibleCells} of a
 * {@code View} in the colours of a {@code Palette}.
 */
package org.lifeform.picture.paint;
