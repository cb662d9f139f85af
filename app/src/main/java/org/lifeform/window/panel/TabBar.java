package org.lifeform.window.panel;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JTabbedPane;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.viewer.Document;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.window.Widgets;

/** The row of tabs above the board. It is hidden while only one tab is open. */
public final class TabBar extends JTabbedPane {
    private static final int LONGEST_TITLE = 32;

    private List<Scene.Tab> tabs = List.of();
    private boolean showing;

    public TabBar(Simulation simulation, Consumer<Document> close) {
        super(TOP, SCROLL_TAB_LAYOUT);
        Widgets.unfocusable(this);
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, true);
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, (IntConsumer)
                index -> close.accept(tabs.get(index).document()));
        addChangeListener(event -> {
            if (!showing) {
                Document chosen = tabs.get(getSelectedIndex()).document();
                simulation.withDocuments(documents -> documents.bringForward(chosen));
            }
        });
        setVisible(false);
    }

    public void show(Scene scene) {
        showing = true;
        tabs = scene.tabs();
        while (getTabCount() > tabs.size()) {
            removeTabAt(getTabCount() - 1);
        }
        for (int index = 0; index < tabs.size(); index++) {
            Scene.Tab tab = tabs.get(index);
            String title =
                    Widgets.plain(StringUtils.abbreviate(tab.title(), LONGEST_TITLE)) + (tab.unsaved() ? " •" : "");
            if (index == getTabCount()) {
                addTab(title, null);
            } else {
                setTitleAt(index, title);
            }
        }
        setSelectedIndex(tabs.indexOf(scene.tab()));
        setVisible(tabs.size() > 1);
        showing = false;
    }
}
