package org.lifeform.window.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.Icon;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Theme;
import org.lifeform.picture.internal.pixels.BoardPainter;
import org.lifeform.picture.internal.pixels.GridLines;
import org.lifeform.picture.internal.pixels.Palette;
import org.lifeform.picture.internal.pixels.View;
import org.lifeform.picture.internal.pixels.VisibleCells;
import org.lifeform.viewer.Camera;

/** A small picture of a pattern's live cells, painted in the screen's own pixels. */
public record Preview(Pattern pattern, Theme theme) implements Icon {
    public static final int WIDTH = 154;
    public static final int HEIGHT = 96;

    private static final List<Integer> CELL_SIZES = List.of(1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24);

    @Override
    public int getIconWidth() {
        return UIScale.scale(WIDTH);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(HEIGHT);
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        double density = ((Graphics2D) graphics).getTransform().getScaleX();
        int width = (int) Math.round(getIconWidth() * density);
        int height = (int) Math.round(getIconHeight() * density);
        View view = Camera.of(CELL_SIZES)
                .resized(width * 9 / 10, height * 9 / 10)
                .fitted(pattern.bounds().orElse(Bounds.of(0, 0, 1, 1)), height / 8)
                .resized(width, height)
                .view();
        BufferedImage image = view.newImage();
        boolean grid = view.scale().cellSize() >= BoardPainter.LEAST_GRID_CELL;
        Palette palette = new Palette(pattern.rule(), theme);
        BoardPainter.paint(
                VisibleCells.of(pattern, view.viewport()),
                view,
                palette,
                grid ? GridLines.EVEN : GridLines.NONE,
                1,
                image);
        graphics.drawImage(image, x, y, getIconWidth(), getIconHeight(), null);
    }
}
