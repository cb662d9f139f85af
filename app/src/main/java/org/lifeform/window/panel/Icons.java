package org.lifeform.window.panel;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import javax.swing.UIManager;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Palette;
import org.lifeform.rule.Rule;
import org.lifeform.window.canvas.Tool;

/** The toolbar's icons: shapes on a 16 by 16 grid, in the colour of their button's text, sharp at any scale. */
public final class Icons {
    private static final int SIDE = 16;

    static final Icon PLAY = icon(polygon(4, 2, 14, 8, 4, 14));
    static final Icon PAUSE = icon(box(3, 2, 3.5, 12), box(9.5, 2, 3.5, 12));
    static final Icon STEP = icon(polygon(3, 3, 10.5, 8, 3, 13), box(11, 3, 2, 10));
    static final Icon STEP_BACK = icon(polygon(13, 3, 5.5, 8, 13, 13), box(3, 3, 2, 10));
    static final Icon RESET = icon(box(0.5, 3, 2, 10), polygon(9, 3, 2.5, 8, 9, 13), polygon(15.5, 3, 9, 8, 15.5, 13));
    static final Icon GLIDER =
            icon(box(6, 1, 4, 4), box(11, 6, 4, 4), box(1, 11, 4, 4), box(6, 11, 4, 4), box(11, 11, 4, 4));
    static final Icon ZOOM_OUT = icon(ring(6.5, 6.5, 5), line(10.5, 10.5, 14.5, 14.5), line(4.3, 6.5, 8.7, 6.5));
    static final Icon ZOOM_IN =
            icon(ring(6.5, 6.5, 5), line(10.5, 10.5, 14.5, 14.5), line(4.3, 6.5, 8.7, 6.5), line(6.5, 4.3, 6.5, 8.7));
    static final Icon FIT = icon(
            line(2, 6, 2, 2, 6, 2), line(10, 2, 14, 2, 14, 6), line(14, 10, 14, 14, 10, 14), line(6, 14, 2, 14, 2, 10));
    static final Icon FOLLOW =
            icon(ring(8, 8, 4.5), line(8, 1, 8, 5), line(8, 11, 8, 15), line(1, 8, 5, 8), line(11, 8, 15, 8));

    private Icons() {}

    static Icon of(Tool tool) {
        return switch (tool) {
            case DRAW -> icon(line(2, 14, 3, 10, 11, 2, 14, 5, 6, 13, 2, 14), line(9, 4, 12, 7));
            case LINE -> icon(line(3, 13, 13, 3), box(1, 11, 4, 4), box(11, 1, 4, 4));
            case ERASE -> icon(line(14, 14, 5.5, 14, 1.5, 10, 9.5, 2, 14.5, 7, 7.5, 14), line(5, 6.5, 10, 11.5));
            case SELECT ->
                icon(new BasicStroke(
                                1.4f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 2, new float[] {3.6f, 2.4f}, 1.8f)
                        .createStrokedShape(box(2, 2, 12, 12)));
            case MOVE ->
                icon(
                        line(8, 1.5, 8, 14.5),
                        line(1.5, 8, 14.5, 8),
                        line(6, 3.5, 8, 1.5, 10, 3.5),
                        line(6, 12.5, 8, 14.5, 10, 12.5),
                        line(3.5, 6, 1.5, 8, 3.5, 10),
                        line(12.5, 6, 14.5, 8, 12.5, 10));
            case WHY ->
                icon(
                        ring(8, 8, 6.8),
                        line(5.8, 6.2, 6.6, 4.7, 9.2, 4.6, 10.2, 6.2, 8, 8.2, 8, 9.2),
                        ring(8, 11.6, 0.2));
        };
    }

    /** Returns the window's icon for the task bar, which is a picture of a glider. */
    public static Image logo() {
        int size = 4 * SIDE;
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(4, 4);
        graphics.setColor(new Color(new Palette(Rule.LIFE, Theme.DARK).ofState(1)));
        ((ShapeIcon) GLIDER).fill(graphics);
        graphics.dispose();
        return image;
    }

    private static Shape box(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x, y, width, height);
    }

    private static Shape polygon(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }

    private static Shape line(double... points) {
        return outline(polygon(points));
    }

    private static Shape ring(double x, double y, double radius) {
        return outline(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    private static Shape outline(Shape shape) {
        return new BasicStroke(1.4f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(shape);
    }

    private static Icon icon(Shape... shapes) {
        return new ShapeIcon(shapes);
    }

    private static final class ShapeIcon extends FlatAbstractIcon {
        private final Shape[] shapes;

        ShapeIcon(Shape[] shapes) {
            super(SIDE, SIDE, null);
            this.shapes = shapes;
        }

        @Override
        protected void paintIcon(Component component, Graphics2D graphics) {
            graphics.setColor(
                    component.isEnabled() ? component.getForeground() : UIManager.getColor("Label.disabledForeground"));
            fill(graphics);
        }

        void fill(Graphics2D graphics) {
            for (Shape shape : shapes) {
                graphics.fill(shape);
            }
        }
    }
}
