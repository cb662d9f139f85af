package org.lifeform.window.panel;

import java.awt.Color;
import java.awt.Graphics2D;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.lifeform.picture.internal.plot.Plot;
import org.lifeform.picture.internal.plot.Sketch;
import org.lifeform.viewer.Scene;
import org.lifeform.window.Appearance;

/** The live population plot. */
final class PlotPanel extends PaintedStrip {
    private static final int HEIGHT = 150;
    private static final int MARGIN = 8;

    /** Smooth lines are slow to draw, and the board needs the time more. */
    private static final int MILLIS_BETWEEN_PAINTS = 100;

    private final Appearance appearance;
    private final Timer soon = new Timer(MILLIS_BETWEEN_PAINTS, event -> repaint());
    private @Nullable Scene scene;

    PlotPanel(Appearance appearance) {
        super(HEIGHT);
        this.appearance = appearance;
        soon.setRepeats(false);
        getAccessibleContext().setAccessibleName("Population by generation");
    }

    void show(Scene next) {
        scene = next;
        soon.start();
    }

    @Override
    void draw(Graphics2D graphics, Sketch sketch, int width, int height) {
        graphics.setColor(new Color(appearance.theme().background()));
        graphics.fillRoundRect(0, 0, width, height, MARGIN, MARGIN);
        if (scene != null) {
            new Plot(scene.curve(), appearance.palette(scene.rule()))
                    .draw(sketch, MARGIN / 2.0, MARGIN, width - 2 * MARGIN, height - 1.5 * MARGIN);
        }
    }
}
