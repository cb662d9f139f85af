package org.lifeform.window.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JPanel;
import org.lifeform.picture.plot.GraphicsSketch;
import org.lifeform.picture.plot.Sketch;

/**
 * A row of the sidebar that draws its own contents. Subclasses draw in points, and this class scales them to the
 * screen.
 */
abstract class PaintedRow extends JPanel {
    private final int points;

    PaintedRow(int height) {
        points = height;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, UIScale.scale(points));
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    abstract void draw(Graphics2D graphics, Sketch sketch, int width, int height);

    @Override
    protected final void paintComponent(Graphics original) {
        super.paintComponent(original);
        Graphics2D graphics = (Graphics2D) original.create();
        UIScale.scaleGraphics(graphics);
        graphics.setFont(getFont().deriveFont(Sketch.FONT_SIZE - 1f));
        draw(graphics, new GraphicsSketch(graphics), UIScale.unscale(getWidth()), points);
        graphics.dispose();
    }
}
