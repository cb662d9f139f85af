package org.lifeform.window.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.math.BigInteger;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Colouring;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.Scene;
import org.lifeform.window.Appearance;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;
import org.lifeform.window.action.Command;
import org.lifeform.window.action.WindowCommands;
import org.lifeform.window.canvas.Editor;
import org.lifeform.window.dialog.Dialogs;

/** The column beside the board: the numbers, the plot, the rule, the colours and the board. */
public final class Sidebar {
    private static final int WIDTH = 290;
    private static final int SECTION_GAP = 12;
    private static final int ROW_GAP = 5;
    private static final int LONGEST_COMMENTS = 600;

    private final Column column = Widgets.padded(new Column(), 0, 14);
    private final JScrollPane scroller = Widgets.padded(new JScrollPane(column), 0, 0);
    /** Holds the generation and the population above the scrolling part, so that they are always in sight. */
    private final JPanel panel = new JPanel(new BorderLayout());

    private final JTextArea comments = Widgets.paragraph("");
    private @Nullable Pattern commented;
    private final JLabel generation = Widgets.label("0", "font: bold +5");
    private final JLabel population = Widgets.label("0", "font: bold +5");
    private final PlotPanel plot;
    private final RulePanel rule;
    private final Legend legend;
    private final AgeKey ageKey;
    private final AbstractButton board;

    public Sidebar(Workbench bench, WindowCommands commands, Editor editor, Dialogs dialogs, IdentifyPanel identify) {
        Appearance appearance = bench.appearance();
        plot = new PlotPanel(bench.simulation(), appearance);
        rule = new RulePanel(dialogs, bench.types());
        legend = new Legend(appearance, editor);
        ageKey = new AgeKey(appearance);
        board = button(new JButton(commands.board), commands.board, " ");
        Box numbers = Widgets.padded(Box.createVerticalBox(), ROW_GAP, 14);
        Stream.of(Widgets.minorLabel("Generation"), generation, Widgets.minorLabel("Population"), population)
                .forEach(numbers::add);
        panel.add(numbers, BorderLayout.NORTH);
        panel.add(scroller, BorderLayout.CENTER);
        add(plot, ROW_GAP);
        add(legend.component(), ROW_GAP);
        addSection(
                "Colour by",
                Widgets.row(
                        button(new JToggleButton(commands.byType), commands.byType, "Type"),
                        button(new JToggleButton(commands.byAge), commands.byAge, "Age")));
        add(ageKey, ROW_GAP);
        addSection("Cell type or rule", rule.component());
        addSection("Board", board);
        add(identify.component(), SECTION_GAP);
        add(comments, SECTION_GAP);
        add(button(new JButton(commands.notes), commands.notes, commands.notes.name()), ROW_GAP);
        GridBagConstraints rest = new GridBagConstraints();
        rest.gridx = 0;
        rest.weighty = 1;
        column.add(Box.createVerticalStrut(UIScale.scale(ROW_GAP)), rest);
        scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(SECTION_GAP));
        panel.setPreferredSize(new Dimension(UIScale.scale(WIDTH), 0));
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
        return panel;
    }

    public void show(Scene scene) {
        showNumber(generation, scene.generation());
        showNumber(population, scene.sample().population());
        plot.show(scene);
        rule.show(scene.rule());
        legend.show(scene);
        ageKey.setVisible(scene.visible().colouring() == Colouring.AGE);
        if (commented == null
                || !scene.start().comments().equals(commented.comments())
                || !scene.start().author().equals(commented.author())) {
            commented = scene.start();
            String credit = commented.author().isEmpty() ? "" : commented.author() + ". ";
            Widgets.update(
                    comments,
                    SafeText.line(
                            StringUtils.abbreviate(credit + String.join(" ", commented.comments()), LONGEST_COMMENTS)));
            comments.setVisible(!comments.getText().isEmpty());
        }
        Board shape = scene.board();
        board.setText(StringUtils.capitalize(shape.toString()));
    }

    private static void showNumber(JLabel label, BigInteger number) {
        String text = Figures.of(number);
        label.setText(text);
        label.setToolTipText(text.contains("e") ? Figures.exactly(number) : null);
    }

    /** A panel whose preferred width is 0. The scroll pane then makes it as wide as the sidebar, so its text wraps. */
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
