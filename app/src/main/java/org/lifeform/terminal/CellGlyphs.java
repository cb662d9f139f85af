package org.lifeform.terminal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.lifeform.pattern.Edges;
import org.lifeform.picture.Colouring;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Axis;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.View;
import org.lifeform.picture.paint.VisibleCells;

/**
 * Draws cells as characters. A character counts as 2 pixels wide and 4 high, which makes a pixel about square. A cell 4
 * pixels wide is drawn as two full-block characters, a cell of 2 pixels as a half block, and a smaller one as a Braille
 * dot.
 */
final class CellGlyphs {
    static final int ACROSS = 2;
    static final int DOWN = 4;
    static final List<Integer> CELL_SIZES = List.of(1, 2, 4, 8);

    private static final char BRAILLE = '\u2800';

    /** The bit that stands for each of the eight dots in the code of a Braille character, row by row. */
    private static final int[] DOTS = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};

    private static final char BEYOND_DEAD_EDGE = '░';
    private static final char BEYOND_WRAPPED_EDGE = '·';

    private final VisibleCells visible;
    private final View view;
    private final Palette palette;
    private final Theme theme;
    private final TerminalColours styles;
    private final Axis columns;
    private final Axis rows;

    CellGlyphs(VisibleCells visible, View loose, Palette palette, TerminalColours styles) {
        boolean dots = loose.scale().cellSize() == 1;
        BigInteger left = align(loose.left(), dots ? 1 : ACROSS);
        BigInteger top = align(loose.top(), dots ? 1 : DOWN);
        this.view = new View(left, top, loose.width(), loose.height(), loose.scale());
        this.visible = visible;
        this.palette = palette;
        this.theme = palette.theme();
        this.styles = styles;
        this.columns = Axis.columns(view, visible);
        this.rows = Axis.rows(view, visible);
    }

    private static BigInteger align(BigInteger pixel, int multiple) {
        return pixel.subtract(pixel.mod(BigInteger.valueOf(multiple)));
    }

    List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>();
        for (int y = 0; y + DOWN <= view.height(); y += DOWN) {
            AttributedStringBuilder line = new AttributedStringBuilder(view.width() / ACROSS);
            for (int x = 0; x + ACROSS <= view.width(); x += ACROSS) {
                if (isOutside(columns, x, ACROSS) || isOutside(rows, y, DOWN)) {
                    addOutside(line);
                } else if (view.scale().cellSize() == 1) {
                    addDots(line, x, y);
                } else {
                    addHalves(line, x, y);
                }
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    private void addOutside(AttributedStringBuilder line) {
        boolean joined = visible.board().edges() != Edges.DEAD;
        line.style(styles.style(theme.muted(), theme.outside()));
        line.append(joined ? BEYOND_WRAPPED_EDGE : styles.hasShades() ? ' ' : BEYOND_DEAD_EDGE);
    }

    private void addHalves(AttributedStringBuilder line, int x, int y) {
        int upper = colour(x, y);
        int lower = colour(x, y + DOWN / 2);
        boolean upperLive = density(x, y) > 0;
        boolean lowerLive = density(x, y + DOWN / 2) > 0;
        if (!styles.hasColour()
                && upperLive
                && view.scale().cellSize() >= DOWN
                && palette.rule().types().size() > 1) {
            line.append(palette.rule().symbol(visible.frame().state(columns.index(x), rows.index(y))));
        } else if (upperLive && lowerLive && (upper == lower || !styles.hasColour())) {
            line.style(styles.style(upper, upper)).append('█');
        } else if (lowerLive && !upperLive) {
            line.style(styles.style(lower, upper)).append('▄');
        } else {
            line.style(styles.style(upper, lower))
                    .append(upperLive || (upper != lower && styles.hasShades()) ? '▀' : ' ');
        }
    }

    /** Adds a Braille character for eight pixels. It has one colour: that of the pixel with the most live cells. */
    private void addDots(AttributedStringBuilder line, int x, int y) {
        int densest = 0;
        int dots = 0;
        int ink = theme.background();
        int ground = theme.background();
        for (int dot = 0; dot < DOTS.length; dot++) {
            int column = x + dot % ACROSS;
            int row = y + dot / ACROSS;
            int density = density(column, row);
            dots |= density > 0 ? DOTS[dot] : 0;
            if (density > densest) {
                densest = density;
                ink = colour(column, row);
            } else if (density == 0 && !isOutside(column, row)) {
                ground = colour(column, row);
            }
        }
        line.style(styles.style(ink, ground)).append(densest == 0 ? ' ' : (char) (BRAILLE + dots));
    }

    private static boolean isOutside(Axis axis, int start, int pixels) {
        return IntStream.range(start, start + pixels).allMatch(pixel -> axis.index(pixel) == Axis.OUTSIDE);
    }

    private boolean isOutside(int x, int y) {
        return columns.index(x) == Axis.OUTSIDE || rows.index(y) == Axis.OUTSIDE;
    }

    private boolean isKnown(int x, int y) {
        return (columns.index(x) | rows.index(y)) >= 0;
    }

    private int density(int x, int y) {
        return isKnown(x, y) ? visible.frame().density(columns.index(x), rows.index(y)) : 0;
    }

    private int colour(int x, int y) {
        if (!isKnown(x, y)) {
            return isOutside(x, y) ? theme.outside() : theme.background();
        }
        int column = columns.index(x);
        int row = rows.index(y);
        int density = density(x, y);
        if (density > 0 && visible.colouring() == Colouring.TYPE) {
            // Sparse areas are drawn brighter than they are, since a faint colour is invisible on a small dot.
            return palette.shadeOfState(
                    visible.frame().state(column, row), styles.hasShades() ? Math.max(density, 32) : 255);
        }
        return density > 0 || styles.hasShades() ? visible.colour(column, row, palette) : theme.background();
    }
}
