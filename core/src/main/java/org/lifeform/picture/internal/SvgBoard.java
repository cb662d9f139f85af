package org.lifeform.picture.internal;

import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.paint.Axis;
import org.lifeform.picture.paint.BoardPainter;
import org.lifeform.picture.paint.GridLines;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.PixelBox;
import org.lifeform.picture.paint.View;
import org.lifeform.picture.paint.VisibleCells;

/** Writes a picture of cells as SVG. It paints the cells as pixels, and turns each run of one colour into a rectangle. */
final class SvgBoard {
    /** A path is written out when its text reaches this length, which bounds memory and suits XML parsers' limits. */
    private static final int LONGEST_PATH = 50_000;

    private final Svg svg;
    private final View view;
    private final Palette palette;
    private final Map<Integer, StringBuilder> paths = new TreeMap<>();

    private SvgBoard(Svg svg, View view, Palette palette) {
        this.svg = svg;
        this.view = view;
        this.palette = palette;
    }

    static void write(
            OutputStream out, Pattern source, VisibleCells visible, View view, Palette palette, boolean grid) {
        Svg svg = new Svg(out, view.width(), view.height(), palette.theme().background(), source);
        SvgBoard picture = new SvgBoard(svg, view, palette);
        int[] pixels = new int[view.width() * view.height()];
        new BoardPainter(visible, view, palette, pixels).paint(GridLines.NONE, Framing.EDGE_WIDTH);
        picture.drawPixels(pixels);
        for (int weight = 1; grid && weight <= 2; weight++) {
            picture.drawGrid(visible, weight);
        }
        svg.finish();
    }

    /** Draws each run of one colour in a row as a rectangle. Identical rows in succession share their rectangles. */
    private void drawPixels(int[] pixels) {
        int width = view.width();
        for (int top = 0, bottom = 1; top < view.height(); top = bottom++) {
            int row = top * width;
            while (bottom < view.height()
                    && Arrays.equals(pixels, row, row + width, pixels, bottom * width, (bottom + 1) * width)) {
                bottom++;
            }
            for (int left = 0, right = 1; left < width; left = right++) {
                while (right < width && pixels[row + right] == pixels[row + left]) {
                    right++;
                }
                fill(pixels[row + left], left, top, right, bottom);
            }
        }
        flush();
    }

    private void drawGrid(VisibleCells visible, int weight) {
        int colour = BoardPainter.gridColour(palette.theme(), weight);
        Axis columns = Axis.columns(view, visible);
        Axis rows = Axis.rows(view, visible);
        PixelBox board = view.of(visible.board());
        int left = Math.max(0, board.left());
        int top = Math.max(0, board.top());
        int right = Math.min(view.width(), board.right());
        int bottom = Math.min(view.height(), board.bottom());
        for (int x = left; x < right; x++) {
            if (columns.line(x) == weight) {
                fill(colour, x, top, x + 1, bottom);
            }
        }
        for (int y = top; y < bottom; y++) {
            if (rows.line(y) == weight) {
                fill(colour, left, y, right, y + 1);
            }
        }
        flush();
    }

    private void fill(int colour, int left, int top, int right, int bottom) {
        if (colour == palette.theme().background() || right <= left || bottom <= top) {
            return;
        }
        StringBuilder path = paths.computeIfAbsent(colour, key -> new StringBuilder());
        path.append("M" + left + " " + top + "H" + right + "V" + bottom + "H" + left + "z");
        if (path.length() > LONGEST_PATH) {
            flush();
        }
    }

    private void flush() {
        paths.forEach((colour, path) ->
                svg.element("path", "fill", Svg.hex(colour), "shape-rendering", "crispEdges", "d", path));
        paths.clear();
    }
}
