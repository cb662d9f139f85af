package org.lifeform.window.canvas;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.lifeform.picture.Images;
import org.lifeform.picture.paint.BoardPainter;
import org.lifeform.picture.paint.GridLines;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.View;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.window.Appearance;
import org.lifeform.window.Workbench;

/** Paints the board. It works in physical pixels, so that cells have sharp edges on high-resolution screens too. */
public final class BoardCanvas extends JPanel {
    /** The name of the property whose listeners are told each time a new {@link Scene} has been painted. */
    public static final String PAINTED = "paintedScene";

    private final Simulation simulation;
    private final Editor editor;
    private final Appearance appearance;
    private final Toast toast;
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    /** The values from which the image of the cells was painted. While they stay the same, the image is reused. */
    private List<Object> imageSource = List.of();

    private @Nullable Scene scene;
    private @Nullable Scene painted;

    public BoardCanvas(Workbench bench, Editor editor) {
        this.simulation = bench.simulation();
        this.editor = editor;
        this.appearance = bench.appearance();
        this.toast = bench.toast();
        Pointer pointer = new Pointer(simulation, editor, this);
        addMouseListener(pointer);
        addMouseMotionListener(pointer);
        addMouseWheelListener(pointer);
        getAccessibleContext().setAccessibleName("Board");
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                measure();
            }
        });
        addPropertyChangeListener("graphicsConfiguration", event -> measure());
    }

    /** Returns the number of physical pixels in one Swing pixel, such as 2 on a high-resolution screen. */
    private double density() {
        return getGraphicsConfiguration() == null
                ? 1
                : getGraphicsConfiguration().getDefaultTransform().getScaleX();
    }

    public void measure() {
        int width = (int) Math.ceil(getWidth() * density());
        int height = (int) Math.ceil(getHeight() * density());
        simulation.resize(width, height);
    }

    Point pixelOf(MouseEvent event) {
        return new Point((int) Math.floor(event.getX() * density()), (int) Math.floor(event.getY() * density()));
    }

    public View view() {
        return simulation.camera().view();
    }

    public void show(Scene next) {
        scene = next;
        repaint();
    }

    /** Returns the state of the game that was last painted, or null before the first painting. */
    public @Nullable Scene painted() {
        return painted;
    }

    @Override
    protected void paintComponent(Graphics original) {
        Scene current = scene;
        if (current == null) {
            original.setColor(new Color(appearance.theme().background()));
            original.fillRect(0, 0, getWidth(), getHeight());
            return;
        }
        Graphics2D graphics = (Graphics2D) original.create();
        AffineTransform scaled = graphics.getTransform();
        graphics.setTransform(AffineTransform.getTranslateInstance(
                Math.floor(scaled.getTranslateX()), Math.floor(scaled.getTranslateY())));
        View view = view();
        Palette palette = appearance.palette(current.rule());
        float unit = (float) density() * UIScale.getUserScaleFactor();
        paintImage(current, view, palette, unit);
        graphics.drawImage(image, 0, 0, null);
        graphics.setFont(getFont().deriveFont((float) (getFont().getSize2D() * density() * 1.15)));
        new Overlays(graphics, view, palette, unit).paint(current, editor, toast.text());
        graphics.dispose();
        // The drawing is flushed to the screen, since X11 would otherwise hold frames back and show them in bursts.
        Toolkit.getDefaultToolkit().sync();
        Scene before = painted;
        painted = current;
        firePropertyChange(PAINTED, before, current);
    }

    private void paintImage(Scene current, View view, Palette palette, float unit) {
        GridLines grid = view.scale().cellSize() >= BoardPainter.LEAST_GRID_CELL * density()
                ? appearance.grid()
                : GridLines.NONE;
        List<Object> source = List.of(current.visible(), view, palette, grid);
        if (source.equals(imageSource)) {
            return;
        }
        if (image.getWidth() != view.width() || image.getHeight() != view.height()) {
            image = Images.blank(view);
        }

        new BoardPainter(current.visible(), view, palette, Images.pixels(image)).paint(grid, Math.round(2 * unit));
        imageSource = source;
    }
}
