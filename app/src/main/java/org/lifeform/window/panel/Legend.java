package org.lifeform.window.panel;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import org.lifeform.picture.paint.Palette;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;
import org.lifeform.viewer.LegendEntry;
import org.lifeform.viewer.Scene;
import org.lifeform.window.Appearance;
import org.lifeform.window.Widgets;
import org.lifeform.window.canvas.Editor;

/** Shows what each cell colour means, and how many cells have it. Clicking a row selects that colour for drawing. */
final class Legend extends JScrollPane {
    private static final int SWATCH = 14;
    private static final int ROWS_IN_SIGHT = 6;

    private final JPanel panel = new JPanel(new GridLayout(0, 1));
    private final List<Row> rows = new ArrayList<>();
    private final Appearance appearance;
    private final Editor editor;
    private @Nullable Rule shown;

    private record Row(LegendEntry key, JToggleButton button, JLabel count) {}

    Legend(Appearance appearance, Editor editor) {
        super(VERTICAL_SCROLLBAR_AS_NEEDED, HORIZONTAL_SCROLLBAR_NEVER);
        Widgets.padded(this, 0, 0).setViewportView(panel);
        this.appearance = appearance;
        this.editor = editor;
        appearance.follow(this::fitRows);
        // If every row of the legend is in sight, the mouse wheel scrolls the whole sidebar instead.
        addMouseWheelListener(event -> {
            if (rows.size() <= ROWS_IN_SIGHT) {
                getParent().dispatchEvent(event);
            }
        });
    }

    void show(Scene scene) {
        if (!scene.rule().equals(shown)) {
            shown = scene.rule();
            rows.clear();
            panel.removeAll();
            LegendEntry.all(scene.rule()).forEach(key -> addRow(key, scene.rule()));
            fitRows();
            panel.repaint();
        }
        List<BigInteger> counts = scene.sample().counts();
        boolean countsEachRow = scene.rule().types().size() > 1;
        for (Row row : rows) {
            row.button.setSelected(rows.size() > 1 && row.key.state() == editor.pen());
            row.count.setText(countsEachRow ? Figures.of(counts.get(row.key.state() / 2)) : " ");
        }
    }

    private void fitRows() {
        int rowHeight = panel.getPreferredSize().height / Math.max(1, rows.size());
        setPreferredSize(new Dimension(0, rowHeight * Math.min(ROWS_IN_SIGHT, rows.size())));
        setMinimumSize(getPreferredSize());
        getVerticalScrollBar().setUnitIncrement(rowHeight);
        if (getParent() != null) {
            getParent().revalidate();
        }
    }

    private void addRow(LegendEntry key, Rule rule) {
        JToggleButton button = Widgets.unfocusable(new JToggleButton(Widgets.plain(key.name()), new Swatch(key, rule)));
        button.putClientProperty("JButton.buttonType", "toolBarButton");
        button.setHorizontalAlignment(SwingConstants.LEFT);
        button.setToolTipText((key.hasDeadState() ? "Live and dead cells. " : "") + "Click to draw these.");
        button.addActionListener(event -> editor.drawWith(key.state()));
        JLabel count = Widgets.minorLabel(" ");
        count.setBorder(new ScaledEmptyBorder(0, 0, 0, 2));
        button.setLayout(new BorderLayout());
        button.add(count, BorderLayout.EAST);
        rows.add(new Row(key, button, count));
        panel.add(button);
    }

    /** An icon that shows the colour of a live cell and, if its type has one, the colour of a dead cell. */
    private final class Swatch extends FlatAbstractIcon {
        private final LegendEntry key;
        private final Rule rule;

        Swatch(LegendEntry key, Rule rule) {
            super(key.hasDeadState() ? 2 * SWATCH + 2 : SWATCH, SWATCH, null);
            this.key = key;
            this.rule = rule;
        }

        @Override
        protected void paintIcon(Component component, Graphics2D graphics) {
            Palette palette = appearance.palette(rule);
            for (int i = 0; i < (key.hasDeadState() ? 2 : 1); i++) {
                graphics.setColor(new Color(palette.ofState(key.state() - i)));
                graphics.fillRoundRect(i * (SWATCH + 2), 0, SWATCH, SWATCH, 3, 3);
            }
        }
    }
}
