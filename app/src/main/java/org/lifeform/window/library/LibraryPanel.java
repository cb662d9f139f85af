package org.lifeform.window.library;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GridLayout;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.format.PatternLoader;
import org.lifeform.window.Background;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;
import org.lifeform.window.canvas.Editor;
import org.lifeform.window.file.Opening;
import org.lifeform.window.file.StateFolder;

/** The side panel that browses and searches collections of patterns. */
public final class LibraryPanel extends JPanel {
    private static final int WIDTH = 290;
    private static final int DESCRIPTION_HEIGHT = 80;
    private static final String FOLDER = "pattern-folder";
    private static final PatternCollection ANOTHER = new PatternCollection("Choose a folder…", List::of);

    private final JComboBox<PatternCollection> collections = Widgets.unfocusable(new JComboBox<>());
    private final JTextField search = new SearchField();
    private final JList<CollectionEntry> list = Widgets.unfocusable(new JList<>());
    private final JTextArea description = Widgets.paragraph("");
    private final Workbench bench;
    private final StateFolder state;
    private final Opening opening;
    private final JComponent board;
    private final Thumbnails thumbnails;
    private List<CollectionEntry> entries = List.of();
    private String searched = "";

    public LibraryPanel(Workbench bench, StateFolder state, Opening opening, Editor editor, JComponent board) {
        super(new BorderLayout(0, 6));
        Widgets.padded(this, 6, 8);
        this.bench = bench;
        this.state = state;
        this.opening = opening;
        this.board = board;
        this.thumbnails = new Thumbnails(bench.appearance(), this::refresh);
        collections.setPrototypeDisplayValue(ANOTHER);
        collections.getAccessibleContext().setAccessibleName("Collection");
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Search: gun, eater, Gosper…");
        search.getAccessibleContext().setAccessibleName("Search");
        search.addActionListener(event -> open());
        Widgets.onTyping(search, this::filterIfTyped);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(1);
        list.setCellRenderer((unused, entry, index, selected, focused) -> row(entry, selected));
        list.addListSelectionListener(event -> refresh());
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    open();
                }
            }
        });
        JPanel head = new JPanel(new GridLayout(2, 1, 0, 6));
        head.add(collections);
        head.add(search);
        JPanel foot = new JPanel(new BorderLayout(0, 6));
        JScrollPane words = Widgets.padded(new JScrollPane(description), 0, 0);
        foot.add(words, BorderLayout.CENTER);
        foot.add(
                Widgets.row(
                        Widgets.button("Open", this::open),
                        Widgets.button("Add to Board", () -> withChosen(entry -> editor.lift(entry.reader())))),
                BorderLayout.SOUTH);
        add(head, BorderLayout.NORTH);
        add(new JScrollPane(list), BorderLayout.CENTER);
        add(foot, BorderLayout.SOUTH);
        bench.appearance().follow(() -> {
            list.setFixedCellHeight(UIScale.scale(Preview.HEIGHT + 6));
            words.setPreferredSize(new Dimension(0, UIScale.scale(DESCRIPTION_HEIGHT)));
            setPreferredSize(new Dimension(UIScale.scale(WIDTH), 0));
        });
        setVisible(false);
    }

    public void toggle() {
        if (collections.getItemCount() == 0) {
            collections.addActionListener(event -> browse());
            Stream.of(
                            Stream.of(PatternCollection.bundled(), PatternCollection.parts()),
                            PatternCollection.golly(this::loader).stream(),
                            state.paths(FOLDER).stream().map(folder -> PatternCollection.ofUser(folder, this::loader)),
                            Stream.of(ANOTHER))
                    .flatMap(some -> some)
                    .forEach(collections::addItem);
        }
        setVisible(!isVisible());
        search.selectAll();
        (isVisible() ? search : board).requestFocusInWindow();
    }

    private PatternLoader loader() {
        return bench.loader(warning -> {});
    }

    private void browse() {
        PatternCollection collection = collections.getItemAt(collections.getSelectedIndex());
        if (collection.equals(ANOTHER)) {
            EventQueue.invokeLater(this::chooseFolder);
            return;
        }
        Background.run(
                collection.lister(),
                listed -> {
                    if (collection.equals(collections.getSelectedItem())) {
                        entries = listed;
                        thumbnails.forget();
                        filter();
                    }
                },
                description::setText);
    }

    private void chooseFolder() {
        Optional<Path> folder =
                bench.questions().fileToOpen("Choose a Folder of Patterns", JFileChooser.DIRECTORIES_ONLY);
        int last = collections.getItemCount() - 1;
        folder.ifPresent(chosen -> {
            state.remember(FOLDER, chosen.toAbsolutePath(), 1);
            collections.insertItemAt(PatternCollection.ofUser(chosen, this::loader), last);
        });
        collections.setSelectedIndex(folder.isPresent() ? last : 0);
    }

    private void filterIfTyped() {
        if (!searched.equals(search.getText())) {
            filter();
        }
    }

    /** Lists the patterns that match every word in the search field, starting with those that match by title. */
    private void filter() {
        searched = search.getText();
        List<String> wanted = List.of(StringUtils.split(searched.toLowerCase(Locale.ROOT)));
        list.setListData(entries.stream()
                .filter(entry -> wanted.stream().allMatch(entry.words()::contains))
                .sorted(Comparator.comparing(
                        entry -> !wanted.stream().allMatch(entry.title().toLowerCase(Locale.ROOT)::contains)))
                .toArray(CollectionEntry[]::new));
        choose(0);
        refresh();
    }

    private void choose(int index) {
        list.setSelectedIndex(Math.max(0, index));
        list.ensureIndexIsVisible(list.getSelectedIndex());
    }

    private void refresh() {
        Widgets.update(
                description,
                list.isSelectionEmpty()
                        ? "No pattern is found."
                        : thumbnails.of(list.getSelectedValue()).description());
        list.repaint();
    }

    private JComponent row(CollectionEntry entry, boolean selected) {
        JLabel picture = new JLabel(thumbnails.of(entry).picture());
        picture.setPreferredSize(new Dimension(UIScale.scale(Preview.WIDTH), 0));
        JPanel words = Widgets.padded(new JPanel(new GridLayout(2, 1)), 7, 0);
        words.setOpaque(false);
        for (JLabel line : List.of(Widgets.label(entry.title(), ""), Widgets.label(entry.detail(), "font: -2"))) {
            words.add(line).setForeground(selected ? list.getSelectionForeground() : list.getForeground());
        }
        JPanel row = Widgets.padded(new JPanel(new BorderLayout(8, 0)), 3, 3);
        row.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
        row.add(picture, BorderLayout.WEST);
        row.add(words, BorderLayout.CENTER);
        return row;
    }

    private void open() {
        withChosen(entry -> {
            if (entry.ownFile() != null) {
                opening.open(entry.ownFile());
            } else {
                Background.run(
                        entry.reader(),
                        pattern -> bench.simulation()
                                .withDocuments(documents -> documents.open(
                                        pattern.name().isEmpty() ? pattern.withName(entry.title()) : pattern, null)),
                        bench.toast()::tell);
            }
        });
    }

    private void withChosen(Consumer<CollectionEntry> use) {
        filterIfTyped();
        if (!list.isSelectionEmpty()) {
            use.accept(list.getSelectedValue());
            board.requestFocusInWindow();
        }
    }

    /**
     * The search field. It stops letter keys from also acting as window commands, and passes the up and down arrows to
     * the list.
     */
    private final class SearchField extends JTextField {
        @Override
        protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int condition, boolean pressed) {
            switch (pressed && condition == WHEN_FOCUSED ? key.getKeyCode() : KeyEvent.VK_UNDEFINED) {
                case KeyEvent.VK_DOWN -> choose(list.getSelectedIndex() + 1);
                case KeyEvent.VK_UP -> choose(list.getSelectedIndex() - 1);
                case KeyEvent.VK_ESCAPE -> toggle();
                default -> {
                    return super.processKeyBinding(key, event, condition, pressed)
                            || !(event.isControlDown() || event.isMetaDown() || event.isAltDown());
                }
            }
            return true;
        }
    }
}
