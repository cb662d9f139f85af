package org.lifeform.window.dialog;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.viewer.Wording;
import org.lifeform.window.Background;
import org.lifeform.window.Widgets;

/** Shows modal questions and messages. The public methods may be called from any thread, and wait for the answer. */
public class Questions {
    public static final String CANCEL = "Cancel";

    public static final String KEEP_BOTH = "Keep Both";

    private final @Nullable JFrame owner;
    private File folder = new File("").getAbsoluteFile();

    public Questions(@Nullable JFrame owner) {
        this.owner = owner;
    }

    /** Returns the answer whose button the user presses; the first is the default. Closing the dialog gives none. */
    public String choose(String title, String question, String... answers) {
        return Background.onEventThread(() -> choose(title, Widgets.message(question), null, answers));
    }

    String choose(String title, Object content, @Nullable JComponent focused, String... answers) {
        JOptionPane pane =
                new JOptionPane(
                        content, JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, answers, answers[0]) {
                    @Override
                    public void selectInitialValue() {
                        super.selectInitialValue();
                        if (focused != null) {
                            focused.requestFocusInWindow();
                        }
                    }
                };
        JDialog dialog = pane.createDialog(owner, title);
        dialog.setVisible(true);
        dialog.dispose();
        return String.valueOf(pane.getValue());
    }

    public void tell(String title, String text) {
        choose(title, text, "OK");
    }

    /**
     * Shows some fields, and runs {@code accept} when the user presses OK. If that throws a {@link LifeException}, the
     * dialog is shown again with the message.
     */
    void ask(String title, JComponent focused, Runnable accept, String question, Object... fields) {
        String problem = "";
        while (choose(title, new Object[] {Widgets.message(problem + question), fields}, focused, "OK", CANCEL)
                .equals("OK")) {
            try {
                accept.run();
                return;
            } catch (LifeException refusal) {
                problem = Wording.sentence(refusal) + "\n\n";
            }
        }
    }

    public Optional<Path> fileToOpen(String title, int selectionMode) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setDialogTitle(title);
        chooser.setFileSelectionMode(selectionMode);
        return chooser.showOpenDialog(owner) == JFileChooser.APPROVE_OPTION
                ? chosen(chooser.getSelectedFile())
                : Optional.empty();
    }

    /** Asks where to write a file. If that file exists, the default answer keeps it and uses a numbered name. */
    public Optional<Path> fileToWrite(String title, String suggested) {
        while (true) {
            Optional<Path> named = askFileName(title, suggested);
            if (named.isEmpty() || !Files.exists(named.get())) {
                return named;
            }
            Path free = FileNames.unused(named.get());
            String answer = choose(
                    "The Name Is Taken",
                    FileNames.shown(named.get()) + " exists already. Keep Both saves this one as "
                            + FileNames.shown(free) + ".",
                    KEEP_BOTH,
                    "Replace",
                    CANCEL);
            if (answer.equals(KEEP_BOTH) || answer.equals("Replace")) {
                return answer.equals(KEEP_BOTH) ? Optional.of(free) : named;
            }
        }
    }

    /** Shows the file chooser. If the user types a name with no extension, the suggested name's extension is added. */
    protected Optional<Path> askFileName(String title, String suggested) {
        return Background.onEventThread(() -> {
            JFileChooser chooser = new JFileChooser();
            chooser.setDialogTitle(title);
            chooser.setSelectedFile(
                    new File(suggested).isAbsolute() ? new File(suggested) : new File(folder, suggested));
            if (chooser.showSaveDialog(owner) != JFileChooser.APPROVE_OPTION) {
                return Optional.empty();
            }
            File typed = chooser.getSelectedFile();
            return chosen(
                    typed.getName().contains(".")
                            ? typed
                            : new File(typed.getPath() + "." + FilenameUtils.getExtension(suggested)));
        });
    }

    private Optional<Path> chosen(File file) {
        try {
            folder = Objects.requireNonNullElse(file.getAbsoluteFile().getParentFile(), folder);
            return Optional.of(file.toPath());
        } catch (InvalidPathException invalid) {
            tell("Bad Name", "That cannot be a file's name here: " + invalid.getReason());
            return Optional.empty();
        }
    }

    /** Asks for a value in a single field, and asks again if {@code accept} refuses the value. */
    void askFor(String title, String question, JComponent field, Runnable accept) {
        ask(title, field, accept, question, field);
    }
}
