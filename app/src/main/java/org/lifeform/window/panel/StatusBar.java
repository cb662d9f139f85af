package org.lifeform.window.panel;

import java.awt.BorderLayout;
import java.math.BigInteger;
import java.util.Locale;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.lifeform.picture.Scale;
import org.lifeform.text.Figures;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.history.Area;
import org.lifeform.window.Appearance;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;
import org.lifeform.window.canvas.Editor;

/** The line under the board, which shows a hint for the current tool, the cell under the mouse, and the zoom. */
public final class StatusBar extends JPanel {
    private final JLabel hint = Widgets.minorLabel(" ");
    private final JLabel position = Widgets.minorLabel(" ");

    /** Shows the generation and the population while the sidebar is hidden. */
    private final JLabel numbers = Widgets.label(" ", "font: bold");

    private final Simulation simulation;
    private final Editor editor;
    private final Appearance appearance;

    public StatusBar(Workbench bench, Editor editor) {
        super(new BorderLayout(16, 0));
        Widgets.padded(this, 5, 10);
        this.simulation = bench.simulation();
        this.appearance = bench.appearance();
        this.editor = editor;
        add(hint, BorderLayout.CENTER);
        add(position, BorderLayout.EAST);
        add(numbers, BorderLayout.WEST);
        appearance.follow(this::refresh);
    }

    public void refresh() {
        Scale scale = simulation.camera().scale();
        Scene scene = simulation.scene();
        hint.setText(hint(scene, scale));
        Area selection = editor.selection();
        Area cell = editor.pointed();
        String selected = selection == null
                ? ""
                : Figures.of(selection.width()) + " by " + Figures.of(selection.height()) + " selected     ";
        String pointed = cell == null || !cell.isWithinReach()
                ? ""
                : appearance.has(Appearance.Switch.X_AND_Y)
                        ? "x " + Figures.of(cell.x()) + "  y " + Figures.of(cell.y()) + "     "
                        : "row " + Figures.of(cell.y()) + "  column " + Figures.of(cell.x()) + "     ";
        numbers.setVisible(!appearance.has(Appearance.Switch.SIDEBAR));
        numbers.setText("Generation " + Figures.of(scene.generation()) + "    Population "
                + Figures.of(scene.sample().population()));
        position.setText(selected + pointed + "zoom " + scale);
    }

    private String hint(Scene scene, Scale scale) {
        BigInteger goal = scene.motion().goal();
        if (goal != null) {
            return "Going to generation " + Figures.of(goal) + ". Space stops.";
        }
        if (editor.floating() != null) {
            return "Click to place the cells (" + editor.pasteMode().name().toLowerCase(Locale.ROOT)
                    + "). T rotates, H and V flip, J steps the phase, Esc cancels.";
        }
        if (scene.counts() != null && !scene.counts().problem().isEmpty()) {
            return scene.counts().problem();
        }
        if (scale.shrink() > 0 && editor.tool().needsCells()) {
            return "Scroll to zoom in on single cells; drag to move.";
        }
        return editor.tool().hint + " Scroll to zoom; right-drag to move.";
    }
}
