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
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JMenu;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.AmbiguousFileException;
import org.lifeform.format.Format;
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
import org.lifeform.window.canvas.RleClipboard;
import org.lifeform.window.dialog.Questions;

/** Opens pattern files, each in a new tab, and keeps the list of recent files. */
public record Opening(Workbench bench, StateFolder state) {

    public void choose() {
        bench.questions()
                .fileToOpen("Open a Pattern or Cell Types", JFileChooser.FILES_ONLY)
                .ifPresent(this::open);
    }

    private record Opened(Pattern pattern, @Nullable DocumentFile file) {}

    private Opened read(Path path, PatternLoader loader) {
        long modified = path.toFile().lastModified();
        PatternLoader.Loaded loaded = loader.load(path);
        state.rememberRecent(path);
        Format format = loaded.losses().isEmpty() ? loaded.format() : null;
        return new Opened(loaded.pattern(), new DocumentFile(path, format, modified));
    }

    public void open(Path path) {
        if (path.toString().toLowerCase(Locale.ROOT).endsWith(".toml")) {
            Background.run(() -> TypeFiles.read(path), this::learn, this::refuse);
        } else {
            bench.toast().tell("Opening " + SafeText.line(path.toString()) + "…");
            Background.THREADS.execute(() -> open(loader -> read(path, loader), null));
        }
    }

    /** Opens the text on the clipboard in a tab of its own, with its rule, board and comments. */
    public void openClipboard() {
        Background.THREADS.execute(() ->
                open(loader -> new Opened(loader.parse(RleClipboard.text(), "the clipboard"), null), null));
    }

    /** Opens a pattern in a new tab, from a background thread. If {@code reading} is null, the format is detected. */
    private void open(Function<PatternLoader, Opened> source, @Nullable InputFormat reading) {
        List<String> warnings = new ArrayList<>();
        try {
            Opened opened = source.apply(bench.loader(warnings::add).from(reading));
            EventQueue.invokeLater(bench.toast()::clear);
            bench.simulation().withDocuments(documents -> documents.open(opened.pattern, opened.file));
            if (!warnings.isEmpty()) {
                String all = warnings.stream().map(Wording::sentence).collect(Collectors.joining("\n"));
                bench.questions().tell("Opened with Warnings", all);
            }
        } catch (AmbiguousFileException doubt) {
            askHowToRead(doubt).ifPresent(chosen -> open(source, chosen));
        } catch (RuntimeException | OutOfMemoryError fault) {
            refuse(Wording.sentence(fault));
        }
    }

    private Optional<InputFormat> askHowToRead(AmbiguousFileException doubt) {
        EventQueue.invokeLater(bench.toast()::clear);
        String[] answers = Stream.concat(
                        Stream.of(Questions.CANCEL), doubt.choices().stream().map(Opening::labelOf))
                .toArray(String[]::new);
        String answer = bench.questions().choose("How to Read It", Wording.sentence(doubt), answers);
        return doubt.choices().stream()
                .filter(choice -> labelOf(choice).equals(answer))
                .findAny();
    }

    private static String labelOf(InputFormat reading) {
        return switch (reading) {
            case PAIRS -> "Every Pair Is a Cell";
            case SIZED -> "The First Pair Is the Size";
            case COUNTED -> "The First Number Is the Count";
            case PICTURE -> "Read It as a Picture";
            case RLE -> "Read Only the First Pattern";
            default -> "Read It as " + reading;
        };
    }

    private void learn(List<CellType> types) {
        bench.types()
                .removeIf(old -> types.stream().anyMatch(type -> type.name().equalsIgnoreCase(old.name())));
        bench.types().addAll(types);
        bench.toast()
                .tell("Now in the list of cell types: "
                        + types.stream().map(CellType::name).collect(Collectors.joining(", ")) + ".");
        // An empty command makes the simulation refresh the window, so that the sidebar lists the new cell types.
        bench.simulation().ask(timeline -> {});
    }

    private void refuse(String reason) {
        EventQueue.invokeLater(bench.toast()::clear);
        bench.questions().tell("Cannot Open", reason);
    }

    /** Returns the Open Recent menu, which reads the list of files again each time it opens. */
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
                    // The drop is accepted as a copy, since a file manager may delete the file after a move.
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
