package org.lifeform.web;

import org.lifeform.picture.paint.BoardPainter;
import org.lifeform.picture.paint.GridLines;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.View;
import org.lifeform.picture.paint.VisibleCells;
import org.lifeform.web.platform.LinearMemory;
import org.teavm.interop.Address;
import org.teavm.jso.typedarrays.Int8Array;

/** Paints cells into pixels in the format of an HTML canvas. */
final class Bitmaps {
    private static final int EDGE_WIDTH = 2;
    private static final int OPAQUE = 0xff000000;

    private int[] pixels = new int[0];

    /** Returns the fields of a {@code Bitmap}: its size, and its pixels as red, green, blue and alpha bytes. */
    Fields paint(VisibleCells visible, View view, Palette palette, GridLines lines) {
        int count = view.width() * view.height();
        pixels = pixels.length == count ? pixels : new int[count];
        boolean roomForLines = view.scale().cellSize() >= BoardPainter.LEAST_GRID_CELL;
        new BoardPainter(visible, view, palette, pixels).paint(roomForLines ? lines : GridLines.NONE, EDGE_WIDTH);
        Address target = LinearMemory.reserve(count * Integer.BYTES);
        for (int rgb : pixels) {
            target.putInt(OPAQUE | (rgb & 0xff) << 16 | rgb & 0xff00 | rgb >> 16 & 0xff);
            target = target.add(Integer.BYTES);
        }
        Int8Array copy = new Int8Array(LinearMemory.view(count * Integer.BYTES));
        return new Fields()
                .with("width", view.width())
                .with("height", view.height())
                .object("pixels", copy.getBuffer());
    }
}
