package org.lifeform.window.panel;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.viewer.Document;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.window.Widgets;

/** The row of tabs. It is hidden while there is only one. */
public final class TabBar {
    private static final int LONGEST_TITLE = 32;

    private final JTabbedPane strip =
            Widgets.unfocusable(new JTabbedPane(JTabbedPane.TOP, JTabbedPane.SCROLL_TAB_LAYOUT));
    private List<Scene.Tab> tabs = List.of();
    private boolean showing;

    public TabBar(Simulation simulation, Consumer<Document> close) {
        strip.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, true);
        strip.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, (IntConsumer)
                index -> close.accept(tabs.get(index).document()));
        strip.addChangeListener(event -> {
            if (!showing) {
                Document chosen = tabs.get(strip.getSelectedIndex()).document();
                simulation.withDocuments(documents -> documents.bringForward(chosen));
            }
        });
        strip.setVisible(false);
    }

    public JComponent component() {
        return strip;
    }

    public void show(Scene scene) {
        showing = true;
        tabs = scene.tabs();
        while (strip.getTabCount() > tabs.size()) {
            strip.removeTabAt(strip.getTabCount() - 1);
        }
        for (int index = 0; index < tabs.size(); index++) {
            Scene.Tab tab = tabs.get(index);
            String title =
                    Widgets.plain(StringUtils.abbreviate(tab.title(), LONGEST_TITLE)) + (tab.unsaved() ? " •" : "");
            if (index == strip.getTabCount()) {
                strip.addTab(title, null);
            } else {
                strip.setTitleAt(index, title);
            }
        }
        strip.setSelectedIndex(tabs.indexOf(scene.tab()));
        strip.setVisible(tabs.size() > 1);
        showing = false;
    }
}
