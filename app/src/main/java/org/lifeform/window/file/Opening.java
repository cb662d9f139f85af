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
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JMenu;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.AmbiguousFileException;
import org.lifeform.format.InputFormat;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.TypeFiles;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.DocumentFile;
import org.lifeform.viewer.Wording;
import org.lifeform.window.Background;
import org.lifeform.window.Workbench;
import org.lifeform.window.dialog.Questions;

/** Opens files, each in a tab of its own, and remembers which. */
public final class Opening {
    private static final Map<String, InputFormat> READINGS = Map.of(
            "Every Pair Is a Cell",
            InputFormat.PAIRS,
            "The First Pair Is the Size",
            InputFormat.SIZED,
            "It Is a Picture",
            InputFormat.PICTURE);

    private final Workbench bench;
    private final StateFolder state;

    public Opening(Workbench bench, StateFolder state) {
        this.bench = bench;
        this.state = state;
    }

    /** Ties the first document to the file that its game was read from. */
    public void adopt(Path path) {
        Background.run(
                () -> read(path, null, warning -> {}),
                opened -> bench.simulation().withDocuments(documents -> documents.adopt(opened.pattern, opened.file)),
                unreadable -> {});
    }

    public void choose() {
        bench.questions()
                .fileToOpen("Open a Pattern or Cell Types", JFileChooser.FILES_ONLY)
                .ifPresent(this::open);
    }

    private record Opened(Pattern pattern, DocumentFile file) {}

    private Opened read(Path path, @Nullable InputFormat reading, Consumer<String> warnings) {
        long modified = path.toFile().lastModified();
        PatternLoader.Loaded loaded = bench.loader(warnings).from(reading).load(path);
        state.rememberRecent(path);
        return new Opened(
                loaded.pattern(),
                new DocumentFile(
                        path.toAbsolutePath().normalize(),
                        loaded.losses().isEmpty() ? loaded.format() : null,
                        modified));
    }

    public void open(Path path) {
        if (path.toString().toLowerCase(Locale.ROOT).endsWith(".toml")) {
            Background.run(() -> TypeFiles.read(path), this::learn, this::refuse);
        } else {
            open(path, null);
        }
    }

    private void open(Path path, @Nullable InputFormat reading) {
        bench.toast().tell("Opening " + SafeText.line(path.toString()) + "…");
        Background.<Runnable>run(
                () -> {
                    List<String> warnings = new ArrayList<>();
                    try {
                        Opened opened = read(path, reading, warnings::add);
                        return () -> show(opened, warnings);
                    } catch (LifeException refusal) {
                        return () -> askHowToRead(path, refusal, reading == null);
                    }
                },
                Runnable::run,
                this::refuse);
    }

    private void show(Opened opened, List<String> warnings) {
        bench.toast().clear();
        bench.simulation().withDocuments(documents -> documents.open(opened.pattern, opened.file));
        if (!warnings.isEmpty()) {
            bench.questions()
                    .tell(
                            "Opened with Warnings",
                            warnings.stream().map(Wording::sentence).collect(Collectors.joining("\n")));
        }
    }

    /** Offers the readings that the command line would advise for a file that could mean several things. */
    private void askHowToRead(Path path, LifeException refusal, boolean isFirstTry) {
        List<String> offered = READINGS.keySet().stream()
                .filter(name -> isFirstTry
                        && refusal instanceof AmbiguousFileException doubt
                        && doubt.choices().contains(READINGS.get(name)))
                .sorted()
                .toList();
        if (offered.isEmpty()) {
            refuse(Wording.sentence(refusal));
            return;
        }
        bench.toast().clear();
        InputFormat chosen = READINGS.get(bench.questions()
                .choose(
                        "How to Read It",
                        Wording.sentence(refusal),
                        Stream.concat(Stream.of(Questions.CANCEL), offered.stream())
                                .toArray(String[]::new)));
        if (chosen != null) {
            open(path, chosen);
        }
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

    /** A menu that lists the recent files afresh whenever it opens. */
    public JMenu recentMenu() {
        JMenu menu = new JMenu("Open Recent");
        menu.addItemListener(event -> {
            if (menu.isSelected()) {
                menu.removeAll();
                for (Path path : state.recent()) {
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
