package org.lifeform.window.panel;

import java.awt.BorderLayout;
import java.math.BigInteger;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.lifeform.picture.Scale;
import org.lifeform.text.Figures;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.history.Area;
import org.lifeform.window.Widgets;
import org.lifeform.window.canvas.Editor;

/** The line under the board: what the mouse will do, where it is, and the zoom. */
public final class StatusBar {
    private final JPanel panel = Widgets.padded(new JPanel(new BorderLayout(16, 0)), 5, 10);
    private final JLabel hint = Widgets.minorLabel(" ");
    private final JLabel position = Widgets.minorLabel(" ");
    private final Simulation simulation;
    private final Editor editor;
    private @Nullable BigInteger goal;

    public StatusBar(Simulation simulation, Editor editor) {
        this.simulation = simulation;
        this.editor = editor;
        panel.add(hint, BorderLayout.CENTER);
        panel.add(position, BorderLayout.EAST);
    }

    public JComponent component() {
        return panel;
    }

    public void show(Scene scene) {
        goal = scene.motion().goal();
        refresh();
    }

    public void refresh() {
        Scale scale = simulation.camera().scale();
        hint.setText(hint(scale));
        Area selection = editor.selection();
        Area cell = editor.pointed();
        String selected = selection == null
                ? ""
                : Figures.of(selection.width()) + " by " + Figures.of(selection.height()) + " selected     ";
        String pointed = cell == null || !cell.isWithinReach()
                ? ""
                : "row " + Figures.of(cell.y()) + "  column " + Figures.of(cell.x()) + "     ";
        position.setText(selected + pointed + "zoom " + scale);
    }

    private String hint(Scale scale) {
        if (goal != null) {
            return "Going to generation " + Figures.of(goal) + ". Space stops.";
        }
        if (editor.floating() != null) {
            return "Click to place the cells (" + editor.pasteMode().name().toLowerCase(Locale.ROOT)
                    + "). T rotates, H and V flip, J steps the phase, Esc cancels.";
        }
        if (scale.shrink() > 0 && editor.tool().needsCells()) {
            return "Scroll to zoom in on single cells; drag to move.";
        }
        return editor.tool().hint + " Scroll to zoom; right-drag to move.";
    }
}
