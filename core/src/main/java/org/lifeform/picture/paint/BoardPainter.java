package org.lifeform.picture.paint;

import java.util.Arrays;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.picture.Theme;

/** Paints cells, grid lines and a board's edge into rows of 0xRRGGBB pixels. */
@SuppressWarnings("ArrayRecordComponent") // Painters are never compared.
public record BoardPainter(VisibleCells visible, View view, Palette palette, int[] pixels) {
    /** Grid lines are drawn only if cells are at least this many pixels wide, since they would hide smaller cells. */
    public static final int LEAST_GRID_CELL = 6;

    /** A wrapped edge is a dashed line. Its dashes and gaps are this many times as long as the line is thick. */
    private static final int DASH = 4;

    /** Fills {@code pixels}, which holds the view's rows from the top down. A dead edge is a solid line, and a wrapped one is dashed. */
    public void paint(GridLines grid, int edgeWidth) {
        paintCells(grid);
        if (!visible.board().isPlane()) {
            paintEdge(visible.board(), edgeWidth);
        }
    }

    /** Returns the colour of a grid line: an ordinary one for weight 1, and a stronger one for weight 2. */
    public static int gridColour(Theme theme, int weight) {
        return Theme.blend(theme.background(), theme.text(), weight == 1 ? 0.07 : 0.16);
    }

    private void paintCells(GridLines lines) {
        boolean grid = lines != GridLines.NONE;
        Axis columns = Axis.columns(view, visible);
        Axis rows = Axis.rows(view, visible);
        int width = view.width();
        int tenthWeight = lines == GridLines.EVEN ? 1 : 2;
        int[] gridColours = {0, gridColour(palette.theme(), 1), gridColour(palette.theme(), tenthWeight)};
        if (lines == GridLines.STRONG) {
            Arrays.setAll(
                    gridColours,
                    weight -> Theme.blend(gridColours[weight], palette.theme().text(), 0.3 * weight));
        }
        for (int y = 0; y < view.height(); y++) {
            int row = rows.index(y);
            int rowLine = grid ? rows.line(y) : 0;
            if (y > 0 && row == rows.index(y - 1) && (!grid || rowLine == rows.line(y - 1))) {
                System.arraycopy(pixels, (y - 1) * width, pixels, y * width, width);
            } else if (row == Axis.OUTSIDE) {
                Arrays.fill(pixels, y * width, (y + 1) * width, palette.theme().outside());
            } else {
                paintRow(columns, row, y * width);
                for (int x = 0; grid && x < width; x++) {
                    int line = Math.max(rowLine, columns.line(x));
                    if (line > 0 && columns.index(x) != Axis.OUTSIDE) {
                        pixels[y * width + x] = gridColours[line];
                    }
                }
            }
        }
    }

    private void paintRow(Axis columns, int row, int start) {
        int outside = palette.theme().outside();
        int background = palette.theme().background();
        for (int x = 0; x < view.width(); x++) {
            int column = columns.index(x);
            if ((column | row) >= 0) {
                pixels[start + x] = visible.colour(column, row, palette);
            } else {
                pixels[start + x] = column == Axis.OUTSIDE ? outside : background;
            }
        }
    }

    private void paintEdge(Board board, int thickness) {
        PixelBox inside = view.of(board);
        int left = inside.left();
        int top = inside.top();
        int right = inside.right();
        int bottom = inside.bottom();
        int dash = board.edges() != Edges.DEAD ? DASH * thickness : Integer.MAX_VALUE;
        paintLine(left - thickness, top - thickness, right + thickness, top, dash, true);
        paintLine(left - thickness, bottom, right + thickness, bottom + thickness, dash, true);
        paintLine(left - thickness, top - thickness, left, bottom, dash, false);
        paintLine(right, top - thickness, right + thickness, bottom, dash, false);
    }

    private void paintLine(int left, int top, int right, int bottom, int dash, boolean across) {
        for (int y = Math.max(0, top); y < Math.min(view.height(), bottom); y++) {
            for (int x = Math.max(0, left); x < Math.min(view.width(), right); x++) {
                if ((across ? x - left : y - top) / dash % 2 == 0) {
                    pixels[y * view.width() + x] = palette.theme().muted();
                }
            }
        }
    }
}
