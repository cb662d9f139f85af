package org.lifeform.window.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Colouring;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.Scene;
import org.lifeform.window.Appearance;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;
import org.lifeform.window.action.WindowCommands;
import org.lifeform.window.canvas.Editor;
import org.lifeform.window.dialog.Dialogs;

/**
 * The column beside the board. The numbers are at the top, the plot and the controls in the middle, and the answer to What
 * Does It Do? and the pattern's comments at the bottom. The middle and the bottom scroll separately, so that neither can
 * push the other out of sight.
 */
public final class Sidebar extends JPanel {
    private static final int WIDTH = 290;
    private static final int MARGIN = 14;
    private static final int SECTION_GAP = 12;
    private static final int ROW_GAP = 5;

    /** The most characters of a pattern's comments to show in the sidebar, since Swing is slow to wrap long text. */
    private static final int LONGEST_COMMENTS = 20_000;

    private final Column controls = new Column();
    private final Column texts = new Column();
    private final JTextArea comments = Widgets.paragraph("");
    private final JLabel generation = Widgets.label("0", "font: bold +5");
    private final JLabel population = Widgets.label("0", "font: bold +5");
    private final PlotPanel plot;
    private final RulePanel rule;
    private final Legend legend;
    private final AgeKey ageKey;
    private final AbstractButton board;
    private List<Object> commentsShown = List.of();

    public Sidebar(Workbench bench, WindowCommands commands, Editor editor, Dialogs dialogs, IdentifyPanel identify) {
        super(new BorderLayout());
        Appearance appearance = bench.appearance();
        plot = new PlotPanel(bench.simulation(), appearance);
        rule = new RulePanel(dialogs, bench.types());
        legend = new Legend(appearance, editor);
        ageKey = new AgeKey(appearance);
        board = commands.board.button(" ");
        controls.addRow(plot, ROW_GAP);
        controls.addRow(legend, ROW_GAP);
        addSection("Colour by", Widgets.row(commands.byType.button("Type"), commands.byAge.button("Age")));
        controls.addRow(ageKey, ROW_GAP);
        addSection("Cell type or rule", rule);
        addSection("Board", board);
        controls.addRow(commands.notes.button(commands.notes.name()), ROW_GAP);
        texts.addRow(identify, 0);
        texts.addRow(comments, ROW_GAP);
        comments.getAccessibleContext().setAccessibleName("Comments");

        Column numbers = new Column();
        numbers.addRow(number("Generation", generation), ROW_GAP);
        numbers.addRow(number("Population", population), 0);
        JPanel question = Widgets.padded(new JPanel(new BorderLayout()), ROW_GAP, MARGIN);
        question.add(identify.button());
        add(numbers, BorderLayout.NORTH);
        add(new SharedHeight(controls.scrolling(), question, texts.scrolling()), BorderLayout.CENTER);
        appearance.follow(() -> {
            setPreferredSize(new Dimension(UIScale.scale(WIDTH), 0));
            setVisible(appearance.has(Appearance.Switch.SIDEBAR));
        });
    }

    private static JComponent number(String name, JLabel value) {
        JPanel row = new JPanel(new BorderLayout(ROW_GAP, 0));
        value.setHorizontalAlignment(SwingConstants.RIGHT);
        row.add(Widgets.minorLabel(name), BorderLayout.WEST);
        row.add(value, BorderLayout.CENTER);
        return row;
    }

    private void addSection(String heading, JComponent content) {
        controls.addRow(Widgets.minorLabel(heading), SECTION_GAP);
        controls.addRow(content, ROW_GAP);
    }

    public void show(Scene scene) {
        showNumber(generation, scene.generation());
        showNumber(population, scene.sample().population());
        plot.refresh();
        rule.show(scene.rule());
        legend.show(scene);
        ageKey.setVisible(scene.visible().colouring() == Colouring.AGE);
        board.setText(StringUtils.capitalize(scene.board().toString()));
        Pattern start = scene.start();
        if (!commentsShown.equals(List.of(start.author(), start.comments()))) {
            commentsShown = List.of(start.author(), start.comments());
            String credit = start.author().isEmpty() ? "" : start.author() + ". ";
            comments.setText(SafeText.line(
                    StringUtils.abbreviate(credit + String.join(" ", start.comments()), LONGEST_COMMENTS)));
            texts.scrollRectToVisible(new Rectangle(1, 1));
        }
    }

    private static void showNumber(JLabel label, BigInteger number) {
        label.setText(Figures.of(number));
        label.setToolTipText(Figures.exactly(number));
    }

    /** A panel of stacked rows. Its preferred width is 0, so that it takes the sidebar's width and its text wraps. */
    private static final class Column extends JPanel {
        Column() {
            super(new GridBagLayout());
            Widgets.padded(this, 0, MARGIN);
        }

        void addRow(JComponent row, int gapAbove) {
            GridBagConstraints place = new GridBagConstraints();
            place.gridx = 0;
            place.weightx = 1;
            place.fill = GridBagConstraints.HORIZONTAL;
            place.insets = new Insets(UIScale.scale(gapAbove), 0, 0, 0);
            add(row, place);
        }

        /** Ends the column with an empty row that takes any spare height, and puts it in a scroll pane. */
        JScrollPane scrolling() {
            GridBagConstraints rest = new GridBagConstraints();
            rest.gridx = 0;
            rest.weighty = 1;
            add(Box.createVerticalStrut(ROW_GAP), rest);
            JScrollPane scroller = new JScrollPane(this) {
                /** Returns false so that the parent panel is laid out again when the contents change height. */
                @Override
                public boolean isValidateRoot() {
                    return false;
                }
            };
            scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(SECTION_GAP));
            return Widgets.padded(scroller, 0, 0);
        }

        @Override
        public Dimension getPreferredSize() {
            return new Dimension(0, super.getPreferredSize().height);
        }
    }

    /** Stacks two scroll panes with a fixed row between. If space is short, each pane can claim at least half of it. */
    private static final class SharedHeight extends JPanel {
        private final JScrollPane upper;
        private final JComponent middle;
        private final JScrollPane lower;

        SharedHeight(JScrollPane upper, JComponent middle, JScrollPane lower) {
            super(null);
            this.upper = upper;
            this.middle = middle;
            this.lower = lower;
            Stream.of(upper, middle, lower).forEach(this::add);
        }

        @Override
        public void doLayout() {
            int fixed = middle.getPreferredSize().height;
            int room = Math.max(0, getHeight() - fixed);
            int top = Math.min(wantedHeight(upper), room - Math.min(wantedHeight(lower), room / 2));
            upper.setBounds(0, 0, getWidth(), top);
            middle.setBounds(0, top, getWidth(), fixed);
            lower.setBounds(0, top + fixed, getWidth(), room - top);
        }

        private static int wantedHeight(JScrollPane scroller) {
            return scroller.getViewport().getView().getPreferredSize().height;
        }
    }
}
