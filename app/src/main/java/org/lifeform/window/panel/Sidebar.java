package org.lifeform.window.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Insets;
import java.math.BigInteger;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JToggleButton;
import org.lifeform.internal.Figures;
import org.lifeform.pattern.Board;
import org.lifeform.picture.Colouring;
import org.lifeform.viewer.Scene;
import org.lifeform.window.Appearance;
import org.lifeform.window.Widgets;
import org.lifeform.window.action.Command;
import org.lifeform.window.action.Dialogs;
import org.lifeform.window.action.WindowCommands;
import org.lifeform.window.canvas.Editor;

/** The column beside the board: the numbers, the plot, the rule, the colours and the board. */
public final class Sidebar {
    private static final int WIDTH = 290;
    private static final int SECTION_GAP = 16;
    private static final int ROW_GAP = 5;

    private final Column column = Widgets.padded(new Column(), 0, 14);
    private final JScrollPane scroller = Widgets.padded(new JScrollPane(column), 0, 0);
    private final JLabel generation = Widgets.label("0", "font: bold +5");
    private final JLabel population = Widgets.label("0", "font: bold +5");
    private final PlotPanel plot;
    private final RulePanel rule;
    private final Legend legend;
    private final AgeKey ageKey;
    private final AbstractButton board;

    public Sidebar(
            WindowCommands commands, Editor editor, Appearance appearance, Dialogs dialogs, IdentifyPanel identify) {
        plot = new PlotPanel(appearance);
        rule = new RulePanel(dialogs);
        legend = new Legend(appearance, editor);
        ageKey = new AgeKey(appearance);
        board = button(new JButton(commands.board), commands.board, " ");
        add(Widgets.minorLabel("Generation"), ROW_GAP);
        add(generation, 0);
        add(Widgets.minorLabel("Population"), ROW_GAP);
        add(population, 0);
        add(plot, ROW_GAP);
        add(legend.component(), ROW_GAP);
        JPanel colouring = new JPanel(new GridLayout(1, 2, UIScale.scale(ROW_GAP), 0));
        colouring.add(button(new JToggleButton(commands.byType), commands.byType, "Type"));
        colouring.add(button(new JToggleButton(commands.byAge), commands.byAge, "Age"));
        addSection("Colour by", colouring);
        add(ageKey, ROW_GAP);
        addSection("Cell type or rule", rule.component());
        addSection("Board", board);
        add(identify.component(), SECTION_GAP);
        GridBagConstraints rest = new GridBagConstraints();
        rest.gridx = 0;
        rest.weighty = 1;
        column.add(Box.createVerticalStrut(UIScale.scale(ROW_GAP)), rest);
        scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(SECTION_GAP));
        scroller.setPreferredSize(new Dimension(UIScale.scale(WIDTH), 0));
    }

    private static AbstractButton button(AbstractButton button, Command command, String text) {
        button.setHideActionText(true);
        button.setText(text);
        button.setToolTipText(command.tip());
        return Widgets.unfocusable(button);
    }

    private void addSection(String heading, JComponent content) {
        add(Widgets.minorLabel(heading), SECTION_GAP);
        add(content, ROW_GAP);
    }

    private void add(JComponent row, int gapAbove) {
        GridBagConstraints place = new GridBagConstraints();
        place.gridx = 0;
        place.weightx = 1;
        place.fill = GridBagConstraints.HORIZONTAL;
        place.insets = new Insets(UIScale.scale(gapAbove), 0, 0, 0);
        column.add(row, place);
    }

    public JComponent component() {
        return scroller;
    }

    public void show(Scene scene) {
        showNumber(generation, scene.generation());
        showNumber(population, scene.sample().population());
        plot.show(scene);
        rule.show(scene.rule());
        legend.show(scene);
        ageKey.setVisible(scene.visible().colouring() == Colouring.AGE);
        Board shape = scene.board();
        board.setText(shape.isBounded() ? shape.toString() : "Unbounded plane");
    }

    private static void showNumber(JLabel label, BigInteger number) {
        String text = Figures.of(number);
        label.setText(text);
        label.setToolTipText(text.contains("e") ? Figures.exactly(number) : null);
    }

    /** Asks for no width, so that the scroller gives it its own, and text wraps. */
    private static final class Column extends JPanel {
        Column() {
            super(new GridBagLayout());
        }

        @Override
        public Dimension getPreferredSize() {
            return new Dimension(0, super.getPreferredSize().height);
        }
    }
}
