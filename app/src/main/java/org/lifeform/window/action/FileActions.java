package org.lifeform.window.action;

import java.awt.EventQueue;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.Patterns;
import org.lifeform.internal.Figures;
import org.lifeform.internal.SafeText;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Background;
import org.lifeform.window.Widgets;
import org.lifeform.window.canvas.Toast;

/** Opening, saving and closing. Whatever would drop an unsaved drawing asks first. */
public final class FileActions {
    private final JFrame owner;
    private final Simulation simulation;
    private final Toast toast;
    private File suggested;
    private boolean asking;

    private record Edition(Pattern pattern, long number) {}

    public FileActions(JFrame owner, Simulation simulation, Toast toast, @Nullable Path file) {
        this.suggested = (file == null ? new File("pattern.rle") : file.toFile()).getAbsoluteFile();
        this.owner = owner;
        this.simulation = simulation;
        this.toast = toast;
    }

    public void quit() {
        ifNothingIsLost(owner::dispose);
    }

    /** Empties the board, keeping its rule and shape. */
    void startEmpty() {
        ifNothingIsLost(() -> Background.ask(
                simulation,
                Timeline::snapshot,
                old -> simulation.open(Pattern.builder(old.rule()).build().withBoard(old.board()))));
    }

    void open() {
        JFileChooser chooser = new JFileChooser(suggested.getParentFile());
        if (chooser.showOpenDialog(owner) == JFileChooser.APPROVE_OPTION) {
            open(chooser.getSelectedFile());
        }
    }

    private void open(File file) {
        List<String> warnings = new ArrayList<>();
        toast.tell("Opening " + SafeText.line(file.getName()) + "…");
        Background.run(
                () -> Patterns.read(file.toPath(), warnings::add),
                pattern -> {
                    toast.clear();
                    suggested = new File(file.getParentFile(), suggested.getName());
                    warn("Opened with Warnings", warnings);
                    open(pattern.name().isEmpty() ? pattern.withName(file.getName()) : pattern);
                },
                refusal -> refuse("Cannot Open", refusal));
    }

    void open(Pattern pattern) {
        ifNothingIsLost(() -> simulation.open(pattern));
    }

    void save() {
        save(() -> {});
    }

    /** Saves the generation on the screen, and goes on only if that worked. */
    private void save(Runnable next) {
        simulation.pause();
        chooseTarget()
                .ifPresent(path -> Background.ask(
                        simulation,
                        timeline -> new Edition(timeline.snapshot(), timeline.edition()),
                        edition -> write(edition, path, next)));
    }

    private void write(Edition edition, Path path, Runnable next) {
        Background.run(
                () -> {
                    List<String> warnings = new ArrayList<>();
                    Patterns.write(edition.pattern, path, warnings::add);
                    return warnings;
                },
                warnings -> {
                    simulation.ask(timeline -> timeline.saved(edition.number));
                    toast.tell("Saved generation " + Figures.of(edition.pattern.generation()) + " as "
                            + SafeText.line(path.toString()));
                    warn("Saved with Warnings", warnings);
                    next.run();
                },
                refusal -> refuse("Cannot Save", refusal));
    }

    private Optional<Path> chooseTarget() {
        JFileChooser chooser = new JFileChooser();
        chooser.setDialogTitle("Save as .rle, .cells, .mc or .lif");
        chooser.setSelectedFile(suggested);
        while (chooser.showSaveDialog(owner) == JFileChooser.APPROVE_OPTION) {
            File typed = chooser.getSelectedFile();
            suggested = typed.getName().contains(".") ? typed : new File(typed.getPath() + ".rle");
            try {
                Path path = suggested.toPath();
                String question = SafeText.line(suggested.getName()) + " exists already.";
                if (!Files.exists(path)
                        || choose("Replace File", question, "Replace", "Cancel").equals("Replace")) {
                    return Optional.of(path);
                }
            } catch (InvalidPathException invalid) {
                refuse("Cannot Save", "That cannot be a file's name here: " + invalid.getReason());
            }
        }
        return Optional.empty();
    }

    private void ifNothingIsLost(Runnable next) {
        simulation.pause();
        Background.ask(simulation, Timeline::isUnsaved, unsaved -> {
            if (!unsaved) {
                next.run();
            } else if (!asking) {
                asking = true;
                String choice = choose("Unsaved Drawing", "Save what you have drawn?", "Save…", "Don't Save", "Cancel");
                asking = false;
                if (choice.equals("Save…")) {
                    save(next);
                } else if (choice.equals("Don't Save")) {
                    next.run();
                }
            }
        });
    }

    private String choose(String title, String question, String... answers) {
        return Dialogs.answer(owner, title, Dialogs.pane(Widgets.message(question), owner.getRootPane(), answers));
    }

    private void warn(String title, List<String> warnings) {
        if (!warnings.isEmpty()) {
            String text =
                    String.join("\n", warnings.stream().map(Wording::sentence).toList());
            JOptionPane.showMessageDialog(owner, Widgets.message(text), title, JOptionPane.WARNING_MESSAGE);
        }
    }

    private void refuse(String title, String reason) {
        toast.clear();
        JOptionPane.showMessageDialog(owner, Widgets.message(reason), title, JOptionPane.ERROR_MESSAGE);
    }

    /** Opens a file that is dropped on the window. */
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
                    if (drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                            && !files.isEmpty()
                            && files.get(0) instanceof File file) {
                        EventQueue.invokeLater(() -> open(file));
                        return true;
                    }
                } catch (UnsupportedFlavorException | IOException e) {
                    toast.tell("That cannot be opened: drop a pattern file.");
                }
                return false;
            }
        };
    }
}
