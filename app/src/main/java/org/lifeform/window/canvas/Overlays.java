package org.lifeform.window.canvas;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.math.BigInteger;
import java.util.List;
import org.lifeform.pattern.Frame;
import org.lifeform.picture.Scale;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.View;
import org.lifeform.viewer.CellExplanation;
import org.lifeform.viewer.NeighbourCounts;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.edit.Clip;
import org.lifeform.viewer.history.Area;

/**
 * Paints what lies on top of the cells: the selection, cells waiting to be pasted, the explanation of a cell, and
 * notices.
 *
 * @param unit the number of physical pixels in one point, by which line widths and gaps are multiplied
 */
record Overlays(Graphics2D graphics, View view, Palette palette, float unit) {
    private static final String WELCOME = "Draw some cells with the mouse and press Play, or choose from Patterns.";
    private static final int WIDEST_BUBBLE = 760;
    private static final int DIMMING = 90;

    void paint(Scene scene, Editor editor, String notice) {
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        Area selection = scene.selection();
        Clip floating = editor.floating();
        Area pointed = editor.pointed();
        CellExplanation why = scene.explanation();
        if (scene.board().isTwisted()) {
            graphics.setColor(new Color(palette.theme().accent()));
            graphics.setStroke(new BasicStroke(2 * unit));
            new JoinArrows(graphics, view, scene.board(), unit).paint();
        }
        if (scene.counts() != null && why == null) {
            paintCounts(scene.counts());
        }
        if (selection != null) {
            highlight(rectangle(selection), 40);
        }
        if (floating != null) {
            paintFloating(floating, editor.landing(floating));
        } else if (pointed != null
                && editor.tool().needsCells()
                && scene.board().contains(pointed.x(), pointed.y())) {
            fill(rectangle(pointed), palette.theme().text(), 60);
        }
        if (why != null) {
            paintWhy(why, scene.rule().range());
        } else if (floating == null && isBlank(scene)) {
            bubble(WELCOME, view.width() / 2f, 16 * unit, false);
        }
        if (!notice.isEmpty()) {
            bubble(notice, view.width() / 2f, view.height() - 16 * unit, true);
        }
    }

    private static boolean isBlank(Scene scene) {
        return scene.generation().signum() == 0 && scene.sample().population().signum() == 0;
    }

    private Rectangle square(long x, long y) {
        return rectangle(new Area(x, y, 1, 1));
    }

    private Rectangle rectangle(Area area) {
        int left = view.startX(BigInteger.valueOf(area.x()));
        int top = view.startY(BigInteger.valueOf(area.y()));
        int right = view.endX(BigInteger.valueOf(area.x() + area.width()));
        int bottom = view.endY(BigInteger.valueOf(area.y() + area.height()));
        // The rectangle is clipped to just outside the screen, because X11 has only 16 bits for a coordinate.
        int spare = Math.round(8 * unit);
        return new Rectangle(left, top, right - left, bottom - top)
                .intersection(new Rectangle(-spare, -spare, view.width() + 2 * spare, view.height() + 2 * spare));
    }

    private void fill(Rectangle rectangle, int colour, int opacity) {
        graphics.setColor(new Color(colour | opacity << 24, true));
        graphics.fillRect(rectangle.x, rectangle.y, rectangle.width, rectangle.height);
    }

    private void highlight(Rectangle rectangle, int opacity) {
        if (!rectangle.isEmpty()) {
            fill(rectangle, palette.theme().accent(), opacity);
            graphics.setColor(new Color(palette.theme().accent()));
            graphics.setStroke(new BasicStroke(2 * unit));
            graphics.draw(rectangle);
        }
    }

    private void paintFloating(Clip clip, Area landing) {
        Rectangle shown = rectangle(landing);
        highlight(shown, 25);
        if (shown.isEmpty()) {
            return;
        }
        Scale scale = view.scale();
        BigInteger left = view.left().subtract(scale.pixel(BigInteger.valueOf(landing.x())));
        BigInteger top = view.top().subtract(scale.pixel(BigInteger.valueOf(landing.y())));
        View own = new View(left, top, view.width(), view.height(), scale)
                .part(shown.x, shown.y, shown.width, shown.height);
        Frame frame = clip.pattern().read(own.viewport());
        int size = view.scale().cellSize();
        int startX = shown.x + own.startX(frame.viewport().x());
        int startY = shown.y + own.startY(frame.viewport().y());
        for (int row = 0; row < frame.viewport().height(); row++) {
            for (int column = 0; column < frame.viewport().width(); column++) {
                if (frame.density(column, row) > 0) {
                    graphics.fillRect(startX + column * size, startY + row * size, size, size);
                }
            }
        }
    }

    /** Writes each cell's number of live neighbours on it. A 0 on a dead cell is faint, so that the rest stand out. */
    private void paintCounts(NeighbourCounts counts) {
        Font usual = graphics.getFont();
        int most = counts.cells().stream()
                .mapToInt(NeighbourCounts.Count::liveNeighbours)
                .max()
                .orElse(0);
        graphics.setFont(
                usual.deriveFont(Font.BOLD, view.scale().cellSize() * (most < 10 ? 0.7f : most < 100 ? 0.55f : 0.4f)));
        for (NeighbourCounts.Count cell : counts.cells()) {
            int ink = palette.theme().text();
            int ground = palette.ofState(cell.state());
            boolean faint = cell.state() == 0 && cell.liveNeighbours() == 0;
            graphics.setColor(new Color(faint ? Theme.blend(ground, ink, 0.25) : contrasting(ground)));
            centre(Integer.toString(cell.liveNeighbours()), square(cell.x(), cell.y()));
        }
        graphics.setFont(usual);
    }

    /** Returns black for a light colour and white for a dark one. */
    private static int contrasting(int colour) {
        Color ground = new Color(colour);
        return 0.3 * ground.getRed() + 0.59 * ground.getGreen() + 0.11 * ground.getBlue() > 128 ? 0 : 0xffffff;
    }

    private void centre(String text, Rectangle cell) {
        FontMetrics metrics = graphics.getFontMetrics();
        float baseline = (float) cell.getCenterY() + (metrics.getAscent() - metrics.getDescent()) / 2f;
        graphics.drawString(text, (float) cell.getCenterX() - metrics.stringWidth(text) / 2f, baseline);
    }

    private void paintWhy(CellExplanation why, int range) {
        Rectangle picked = square(why.x(), why.y());
        if (picked.isEmpty()) {
            bubble(why.sentence(), view.width() / 2f, 16 * unit, false);
            return;
        }
        spotlight(why, picked);
        int counted = 0;
        for (CellExplanation.Neighbour neighbour : why.neighbours()) {
            if (neighbour.alive()) {
                markCounted(square(neighbour.x(), neighbour.y()), ++counted);
            }
        }
        highlight(picked, 0);
        float reach = (why.neighbours().isEmpty() ? 0 : range) * view.scale().cellSize() + 12 * unit;
        boolean above = picked.y > view.height() / 3;
        bubble(
                why.sentence(),
                (float) picked.getCenterX(),
                above ? picked.y - reach : picked.y + picked.height + reach,
                above);
    }

    /** Dims the board except for the cell being explained and its neighbours, and draws a line round those cells. */
    private void spotlight(CellExplanation why, Rectangle picked) {
        java.awt.geom.Area lit = new java.awt.geom.Area(picked);
        why.neighbours().forEach(neighbour -> lit.add(new java.awt.geom.Area(square(neighbour.x(), neighbour.y()))));
        java.awt.geom.Area dimmed = new java.awt.geom.Area(new Rectangle(view.width(), view.height()));
        dimmed.subtract(lit);
        graphics.setColor(new Color(palette.theme().background() | DIMMING << 24, true));
        graphics.fill(dimmed);
        graphics.setColor(new Color(palette.theme().text()));
        graphics.setStroke(new BasicStroke(1.5f * unit));
        graphics.draw(lit);
    }

    /** Writes a number on a live neighbour, or a dot if the cell is too small for the number. */
    private void markCounted(Rectangle cell, int number) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(new Color(palette.theme().background()));
        FontMetrics metrics = graphics.getFontMetrics();
        String text = Integer.toString(number);
        if (cell.height >= metrics.getAscent() && cell.width >= metrics.stringWidth(text)) {
            centre(text, cell);
        } else {
            graphics.fill(new Ellipse2D.Double(
                    cell.x + cell.width / 3.0, cell.y + cell.height / 3.0, cell.width / 2.5, cell.height / 2.5));
        }
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    /**
     * Paints text in a box that is kept within the screen. The coordinate {@code y} is the box's bottom if {@code
     * stands} is true, and otherwise its top.
     */
    private void bubble(String text, float middle, float y, boolean stands) {
        FontMetrics metrics = graphics.getFontMetrics();
        float gap = 10 * unit;
        float room = Math.min(WIDEST_BUBBLE * unit, view.width() - 4 * gap);
        List<String> lines = Wording.wrapped(text, line -> metrics.stringWidth(line) <= room);
        float width = lines.stream().mapToInt(metrics::stringWidth).max().orElse(0) + 2 * gap;
        float height = lines.size() * metrics.getHeight() + 1.4f * gap;
        float left = Math.max(gap, Math.min(view.width() - width - gap, middle - width / 2));
        float top = Math.max(gap, Math.min(view.height() - height - gap, stands ? y - height : y));
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(new Color(palette.theme().text()));
        graphics.fill(new RoundRectangle2D.Float(left, top, width, height, gap, gap));
        graphics.setColor(new Color(palette.theme().background()));
        for (int line = 0; line < lines.size(); line++) {
            graphics.drawString(
                    lines.get(line), left + gap, top + 0.7f * gap + metrics.getAscent() + line * metrics.getHeight());
        }
    }
}
