package org.lifeform.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Window;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Palette;
import org.lifeform.rule.Rule;

/** The theme and the grid, as the user has set them. */
public final class Appearance {
    private Palette palette = new Palette(Rule.LIFE, Theme.DARK);
    private Theme theme = Theme.DARK;
    private boolean grid = true;

    Appearance() {
        FlatDarkLaf.setup();
    }

    public Theme theme() {
        return theme;
    }

    public Palette palette(Rule rule) {
        if (!palette.rule().equals(rule)) {
            palette = new Palette(rule, theme());
        }
        return palette;
    }

    public boolean hasGrid() {
        return grid;
    }

    public void toggleGrid() {
        grid = !grid;
        for (Window window : Window.getWindows()) {
            window.repaint();
        }
    }

    public void toggleTheme() {
        theme = theme == Theme.DARK ? Theme.LIGHT : Theme.DARK;
        palette = new Palette(palette.rule(), theme);
        FlatLaf.setup(theme == Theme.DARK ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }
}
