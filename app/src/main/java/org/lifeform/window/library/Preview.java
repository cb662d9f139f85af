package org.lifeform.window.library;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.Icon;
import org.lifeform.analysis.MainBody;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Images;
import org.lifeform.picture.paint.BoardPainter;
import org.lifeform.picture.paint.GridLines;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.View;
import org.lifeform.picture.paint.VisibleCells;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Camera;
import org.lifeform.window.Appearance;

/** A small picture of a pattern. To save memory it keeps only the visible part, and not the whole pattern. */
public final class Preview implements Icon {
    static final int WIDTH = 84;
    static final int HEIGHT = 56;
    private static final List<Integer> CELL_SIZES = List.of(1, 2, 3, 4, 5, 6, 8);

    private final VisibleCells cells;
    private final Rule rule;
    private final View view;
    private final Appearance appearance;

    public Preview(Pattern pattern, View view, Appearance appearance) {
        this.cells = VisibleCells.of(pattern, view.viewport());
        this.rule = pattern.rule();
        this.view = view;
        this.appearance = appearance;
    }

    static Preview thumbnail(Pattern pattern, Appearance appearance) {
        Bounds cells = MainBody.of(pattern).orElse(Bounds.of(0, 0, 1, 1));
        Camera camera = Camera.of(CELL_SIZES).resized(WIDTH - 4, HEIGHT - 4).fitted(cells, HEIGHT);
        return new Preview(pattern, camera.resized(WIDTH, HEIGHT).view(), appearance);
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(view.width());
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(view.height());
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        BufferedImage image = Images.blank(view);
        GridLines grid = view.scale().cellSize() >= BoardPainter.LEAST_GRID_CELL ? GridLines.EVEN : GridLines.NONE;
        new BoardPainter(cells, view, new Palette(rule, appearance.theme()), Images.pixels(image)).paint(grid, 1);
        graphics.drawImage(image, x, y, getIconWidth(), getIconHeight(), null);
    }
}
