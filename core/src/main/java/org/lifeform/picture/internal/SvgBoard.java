package org.lifeform.picture.internal;

import java.io.OutputStream;
import java.util.Map;
import java.util.TreeMap;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Axis;
import org.lifeform.picture.paint.BoardPainter;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.PixelBox;
import org.lifeform.picture.paint.View;
import org.lifeform.picture.paint.VisibleCells;

/** Draws in SVG what {@link BoardPainter} paints in pixels. Each run of equal cells in a row is one rectangle. */
public final class SvgBoard {
    /** Paths are written out at this length, which bounds memory and suits XML parsers' limits. */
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

    public static void write(
            OutputStream out, Pattern source, VisibleCells visible, View view, Palette palette, boolean grid) {
        Svg svg = new Svg(out, view.width(), view.height(), palette.theme().background(), source);
        SvgBoard picture = new SvgBoard(svg, view, palette);
        Axis columns = Axis.columns(view, visible);
        Axis rows = Axis.rows(view, visible);
        picture.drawCells(visible, columns, rows);
        for (int weight = 1; grid && weight <= 2; weight++) {
            picture.drawGrid(columns, rows, weight);
        }
        if (!visible.board().isPlane()) {
            picture.drawEdge(visible.board());
        }
        svg.finish();
    }

    private void drawCells(VisibleCells visible, Axis columns, Axis rows) {
        int top = 0;
        while (top < view.height()) {
            int row = rows.index(top);
            int bottom = top + 1;
            while (bottom < view.height() && rows.index(bottom) == row) {
                bottom++;
            }
            int left = 0;
            while (left < view.width()) {
                int colour = colour(visible, columns.index(left), row);
                int right = left + 1;
                while (right < view.width() && colour(visible, columns.index(right), row) == colour) {
                    right++;
                }
                fill(colour, left, top, right, bottom);
                left = right;
            }
            top = bottom;
        }
        flush();
    }

    private int colour(VisibleCells visible, int column, int row) {
        return (column | row) < 0 ? palette.theme().background() : visible.colour(column, row, palette);
    }

    private void drawGrid(Axis columns, Axis rows, int weight) {
        int colour = BoardPainter.gridColour(palette.theme(), weight);
        for (int x = 0; x < view.width(); x++) {
            if (columns.line(x) == weight) {
                fill(colour, x, 0, x + 1, view.height());
            }
        }
        for (int y = 0; y < view.height(); y++) {
            if (rows.line(y) == weight) {
                fill(colour, 0, y, view.width(), y + 1);
            }
        }
        flush();
    }

    private void drawEdge(Board board) {
        Theme theme = palette.theme();
        PixelBox inside = view.of(board);
        int left = inside.left();
        int top = inside.top();
        int right = inside.right();
        int bottom = inside.bottom();
        fill(theme.outside(), 0, 0, view.width(), top);
        fill(theme.outside(), 0, bottom, view.width(), view.height());
        fill(theme.outside(), 0, 0, left, view.height());
        fill(theme.outside(), right, 0, view.width(), view.height());
        flush();
        int thickness = Framing.EDGE_WIDTH;
        int half = thickness / 2;
        String outline = "M" + (left - half) + " " + (top - half) + "H" + (right + half) + "V" + (bottom + half) + "H"
                + (left - half) + "z";
        String dashes = board.edges() != Edges.DEAD ? ";stroke-dasharray:" + BoardPainter.DASH * thickness : "";
        String style = "fill:none;stroke:" + Svg.hex(theme.muted()) + ";stroke-width:" + thickness + dashes;
        svg.element("path", "d", outline, "style", style);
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
