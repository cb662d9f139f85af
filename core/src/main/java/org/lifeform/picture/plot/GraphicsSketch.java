package org.lifeform.picture.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;

/** Draws a {@link Sketch} with AWT, on the screen or in an image. Text is in the font that the graphics context already has. */
public record GraphicsSketch(Graphics2D graphics) implements Sketch {

    public GraphicsSketch {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    }

    @Override
    public void line(int colour, double thickness, double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 0; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        graphics.setColor(new Color(colour));
        graphics.setStroke(new BasicStroke((float) thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_BEVEL));
        graphics.draw(path);
    }

    @Override
    public void text(String text, double x, double y, Anchor anchor, int colour) {
        int width = graphics.getFontMetrics().stringWidth(text);
        double start = switch (anchor) {
            case START -> x;
            case MIDDLE -> x - width / 2.0;
            case END -> x - width;
        };
        graphics.setColor(new Color(colour));
        graphics.drawString(text, (float) start, (float) y);
    }
}
