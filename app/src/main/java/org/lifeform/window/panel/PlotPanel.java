package org.lifeform.window.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.plot.Plot;
import org.lifeform.picture.plot.Sketch;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Appearance;

/** Plots the population as the game runs. The user can drag along the plot to go back to an earlier generation. */
final class PlotPanel extends PaintedRow {
    private static final int HEIGHT = 124;
    private static final int MARGIN = 8;

    /** The least time between two paintings of the plot, whose smooth lines would otherwise slow down the board. */
    private static final int MILLIS_BETWEEN_PAINTS = 100;

    private final Appearance appearance;
    private final Timer soon = new Timer(MILLIS_BETWEEN_PAINTS, event -> repaint());
    private final Simulation simulation;
    private @Nullable Plot plot;

    /** True while the user drags along the plot. The curve is frozen meanwhile, so later generations stay in view. */
    private boolean dragged;

    PlotPanel(Simulation simulation, Appearance appearance) {
        super(HEIGHT);
        this.simulation = simulation;
        this.appearance = appearance;
        soon.setRepeats(false);
        setToolTipText("Drag along the plot to go back");
        setCursor(Cursor.getPredefinedCursor(Cursor.E_RESIZE_CURSOR));
        MouseAdapter rewinder = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                dragged = true;
                simulation.edit(Timeline::beginEdit);
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                if (plot != null) {
                    simulation.goTo(plot.generationAt(UIScale.unscale(event.getX())));
                }
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                dragged = false;
                repaint();
            }
        };
        addMouseListener(rewinder);
        addMouseMotionListener(rewinder);
        getAccessibleContext().setAccessibleName("Population by generation");
    }

    void refresh() {
        soon.start();
    }

    @Override
    void draw(Graphics2D graphics, Sketch sketch, int width, int height) {
        Scene scene = simulation.scene();
        Palette palette = appearance.palette(scene.rule());
        graphics.setColor(new Color(palette.theme().background()));
        graphics.fillRoundRect(0, 0, width, height, MARGIN, MARGIN);
        plot = dragged && plot != null ? plot : new Plot(scene.curve(), palette);
        plot.draw(sketch, MARGIN / 2.0, MARGIN, width - 2 * MARGIN, height - 1.5 * MARGIN);
        if (dragged) {
            double at = plot.positionOf(scene.generation());
            sketch.line(appearance.theme().accent(), 1.5, at, MARGIN, at, height - MARGIN);
        }
    }
}
