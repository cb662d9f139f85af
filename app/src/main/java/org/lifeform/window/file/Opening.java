package org.lifeform.window.file;

import java.awt.EventQueue;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JFileChooser;
import javax.swing.JMenu;
import javax.swing.TransferHandler;
import org.lifeform.format.Format;
import org.lifeform.format.TypeFiles;
import org.lifeform.internal.SafeText;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.viewer.DocumentFile;
import org.lifeform.viewer.Wording;
import org.lifeform.window.Background;
import org.lifeform.window.Workbench;

/** Opens files, each in a tab of its own, and remembers which. */
public final class Opening {
    private static final String RECENT = "recent";
    private static final int MOST_RECENT = 10;

    private final Workbench bench;
    private final StateFolder state;

    public Opening(Workbench bench, StateFolder state) {
        this.bench = bench;
        this.state = state;
    }

    /** Ties the first document to the file that its game was read from. */
    public void adopt(Path path) {
        Background.run(
                () -> read(path, warning -> {}).file,
                file -> bench.simulation().withDocuments(documents -> documents.adopt(file)),
                unreadable -> {});
    }

    public void choose() {
        bench.questions()
                .fileToOpen("Open a Pattern or Cell Types", JFileChooser.FILES_ONLY)
                .ifPresent(this::open);
    }

    private record Opened(Pattern pattern, DocumentFile file) {}

    private Opened read(Path path, Consumer<String> warnings) {
        DocumentFile file =
                DocumentFile.of(path, Format.ofFileName(path.toString()).orElse(null));
        Pattern pattern = bench.loader(warnings).read(path);
        remember(path);
        return new Opened(pattern, file);
    }

    public void open(Path path) {
        if (path.toString().toLowerCase(Locale.ROOT).endsWith(".toml")) {
            Background.run(() -> TypeFiles.read(path), this::learn, this::refuse);
            return;
        }
        List<String> warnings = new ArrayList<>();
        bench.toast().tell("Opening " + SafeText.line(path.toString()) + "…");
        Background.run(
                () -> read(path, warnings::add),
                opened -> {
                    bench.toast().clear();
                    bench.simulation().withDocuments(documents -> documents.open(opened.pattern, opened.file));
                    if (!warnings.isEmpty()) {
                        bench.questions()
                                .tell(
                                        "Opened with Warnings",
                                        warnings.stream().map(Wording::sentence).collect(Collectors.joining("\n")));
                    }
                },
                this::refuse);
    }

    private void learn(List<CellType> types) {
        bench.types()
                .removeIf(old -> types.stream().anyMatch(type -> type.name().equalsIgnoreCase(old.name())));
        bench.types().addAll(types);
        bench.toast()
                .tell("Now in the list of cell types: "
                        + types.stream().map(CellType::name).collect(Collectors.joining(", ")) + ".");
        // The list is filled with the next scene.
        bench.simulation().ask(timeline -> {});
    }

    private void refuse(String reason) {
        bench.toast().clear();
        bench.questions().tell("Cannot Open", reason);
    }

    void remember(Path path) {
        state.remember(RECENT, path.toAbsolutePath().normalize(), MOST_RECENT);
    }

    /** A menu that lists the recent files afresh whenever it opens. */
    public JMenu recentMenu() {
        JMenu menu = new JMenu("Open Recent");
        menu.addItemListener(event -> {
            if (menu.isSelected()) {
                menu.removeAll();
                for (Path path : state.paths(RECENT)) {
                    menu.add(SafeText.line(path.toString())).addActionListener(chosen -> open(path));
                }
                if (menu.getItemCount() == 0) {
                    menu.add("None yet").setEnabled(false);
                }
            }
        });
        return menu;
    }

    /** Opens the files that are dropped on the window. */
    public TransferHandler dropHandler() {
        return new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport drop) {
                boolean isFiles = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
                if (isFiles && drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
                    // Told that it was moved, a file manager may delete the file.
                    drop.setDropAction(COPY);
                }
                return isFiles;
            }

            @Override
            public boolean importData(TransferSupport drop) {
                try {
                    for (Object file :
                            (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor)) {
                        EventQueue.invokeLater(() -> open(((File) file).toPath()));
                    }
                    return true;
                } catch (UnsupportedFlavorException | IOException e) {
                    bench.toast().tell("That cannot be opened: drop a pattern file.");
                    return false;
                }
            }
        };
    }
}
