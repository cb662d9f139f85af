package org.lifeform.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import javax.swing.JFrame;
import javax.swing.UIManager;
import org.apache.commons.lang3.math.NumberUtils;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.GridLines;
import org.lifeform.picture.paint.Palette;
import org.lifeform.rule.Rule;
import org.lifeform.window.file.StateFolder;

/** The user's settings for the window's look. They are saved in a file, so that the next window has them too. */
public final class Appearance {
    private static final String FILE = "window.properties";
    private static final List<Integer> TEXT_PERCENTS = List.of(100, 125, 150, 175, 200);

    /** The settings that are either on or off. */
    public enum Switch {
        DARK_THEME(true),
        GRID(true),
        STRONG_GRID(false),
        SIDEBAR(true),
        X_AND_Y(false);

        private final boolean atFirst;

        Switch(boolean atFirst) {
            this.atFirst = atFirst;
        }

        private String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final StateFolder state;
    private final Properties settings;
    private final List<Runnable> listeners = new ArrayList<>();
    private Palette palette;

    Appearance(StateFolder state) {
        this.state = state;
        this.settings = state.readProperties(FILE);
        this.palette = new Palette(Rule.LIFE, theme());
        applyLook();
    }

    /** Runs a listener now, and again each time that a setting changes. */
    public void follow(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    public boolean has(Switch setting) {
        return Boolean.parseBoolean(settings.getProperty(setting.key(), String.valueOf(setting.atFirst)));
    }

    public void toggle(Switch setting) {
        settings.setProperty(setting.key(), String.valueOf(!has(setting)));
        if (setting == Switch.STRONG_GRID) {
            settings.setProperty(Switch.GRID.key(), "true");
        }
        changed();
    }

    public Theme theme() {
        return has(Switch.DARK_THEME) ? Theme.DARK : Theme.LIGHT;
    }

    public Palette palette(Rule rule) {
        if (!palette.rule().equals(rule)) {
            palette = new Palette(rule, theme());
        }
        return palette;
    }

    public GridLines grid() {
        return !has(Switch.GRID) ? GridLines.NONE : has(Switch.STRONG_GRID) ? GridLines.STRONG : GridLines.TENS;
    }

    /** Makes the text and the buttons one size larger, or one size smaller if {@code steps} is -1. */
    public void enlargeText(int steps) {
        int size = Math.max(0, Math.min(TEXT_PERCENTS.size() - 1, textSize() + steps));
        settings.setProperty("text_percent", TEXT_PERCENTS.get(size).toString());
        changed();
    }

    private int textSize() {
        return Math.max(0, TEXT_PERCENTS.indexOf(number("text_percent", 0)));
    }

    /** Gives a new window the size that the last one had, or else {@code usual}, as far as the screen allows. */
    void restoreSize(JFrame frame, Dimension usual) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setSize(
                Math.min(number("width", usual.width), screen.width),
                Math.min(number("height", usual.height), screen.height));
        frame.setLocationRelativeTo(null);
        frame.setExtendedState(number("maximised", 0) == 0 ? JFrame.NORMAL : JFrame.MAXIMIZED_BOTH);
    }

    void rememberSize(Rectangle bounds, boolean maximised) {
        settings.setProperty("maximised", maximised ? "1" : "0");
        if (!maximised) {
            settings.setProperty("width", String.valueOf(bounds.width));
            settings.setProperty("height", String.valueOf(bounds.height));
        }
        state.writeProperties(FILE, settings);
    }

    private int number(String key, int usual) {
        return NumberUtils.toInt(settings.getProperty(key), usual);
    }

    private void changed() {
        state.writeProperties(FILE, settings);
        palette = new Palette(palette.rule(), theme());
        applyLook();
        FlatLaf.updateUI();
        listeners.forEach(Runnable::run);
    }

    private void applyLook() {
        FlatLaf.setup(theme() == Theme.DARK ? new FlatDarkLaf() : new FlatLightLaf());
        UIManager.put("OptionPane.sameSizeButtons", false);
        UIScale.setZoomFactor(TEXT_PERCENTS.get(textSize()) / 100f);
    }
}
