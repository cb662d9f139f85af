package org.lifeform.window.dialog;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.io.AtomicFile;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.shell.Script;
import org.lifeform.shell.ScriptProcess;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.window.Background;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;

/**
 * The Run Script dialog. It shows a script, which the user can change and then run on the selection. The dialog is modal,
 * so the cells cannot change while the script runs.
 */
public final class ScriptDialog {
    private static final String FROM_FILE = "From a file…";
    private static final int MILLIS_BETWEEN_OUTPUTS = 200;

    private final Workbench bench;
    private final JDialog dialog;
    private final JComboBox<String> choice = new JComboBox<>(
            Stream.concat(Script.BUNDLED.stream(), Stream.of(FROM_FILE)).toArray(String[]::new));
    private final JTextArea code = new JTextArea(16, 120);
    private final JTextArea output = new JTextArea(5, 80);
    private final JButton run = Widgets.button("Run", this::runOrStop);
    private String name = "";

    /** The script's text when it was last loaded or saved, which is kept to detect unsaved changes. */
    private String unchanged = "";

    private @Nullable ScriptProcess running;

    public ScriptDialog(Workbench bench, JFrame owner) {
        this.bench = bench;
        dialog = new JDialog(owner, "Run Script", true);
        choice.addActionListener(event -> EventQueue.invokeLater(this::load));
        output.setEditable(false);
        output.setLineWrap(true);
        output.setWrapStyleWord(true);
        code.getAccessibleContext().setAccessibleName("Script");
        output.getAccessibleContext().setAccessibleName("Output");
        Stream.of(code, output).forEach(area -> area.putClientProperty(FlatClientProperties.STYLE_CLASS, "monospaced"));
        JPanel top = new JPanel(new BorderLayout(10, 0));
        top.add(choice, BorderLayout.WEST);
        top.add(
                Widgets.minorLabel("The variable selection holds the selected cells, or all of them."),
                BorderLayout.CENTER);
        JLabel line = Widgets.minorLabel("Line 1");
        code.addCaretListener(event -> line.setText(
                "Line " + (code.getDocument().getDefaultRootElement().getElementIndex(event.getDot()) + 1)));
        top.add(line, BorderLayout.EAST);
        JPanel bottom = new JPanel(new BorderLayout(0, 8));
        bottom.add(new JScrollPane(output), BorderLayout.CENTER);
        bottom.add(
                Widgets.row(run, Widgets.button("Save As…", this::save), Widgets.button("Close", this::close)),
                BorderLayout.SOUTH);
        JPanel all = Widgets.padded(new JPanel(new BorderLayout(0, 8)), 10, 10);
        all.add(top, BorderLayout.NORTH);
        all.add(new JScrollPane(code), BorderLayout.CENTER);
        all.add(bottom, BorderLayout.SOUTH);
        Widgets.onEscape(dialog, this::close);
        dialog.setContentPane(all);
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                close();
            }
        });
    }

    /** Shows the dialog, with the script as it was last left. */
    public void open() {
        bench.simulation().pause();
        if (name.isEmpty()) {
            load();
        }
        dialog.pack();
        Rectangle screen = dialog.getGraphicsConfiguration().getBounds();
        dialog.setSize(Math.min(dialog.getWidth(), screen.width), Math.min(dialog.getHeight(), screen.height));
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
    }

    private void load() {
        String chosen = choice.getItemAt(choice.getSelectedIndex());
        if (!mayDropChanges()) {
            return;
        }
        try {
            Optional<Script> script = chosen.equals(FROM_FILE)
                    ? bench.questions()
                            .fileToOpen("Open a Script", JFileChooser.FILES_ONLY)
                            .map(Script::read)
                    : Optional.of(Script.bundled(chosen));
            script.ifPresent(loaded -> {
                name = new File(loaded.name()).getName();
                code.setText(loaded.text());
                code.setCaretPosition(0);
                unchanged = code.getText();
                output.setText("");
            });
        } catch (LifeException refusal) {
            output.setText(Wording.sentence(refusal));
        }
    }

    /** Offers to save the script if it has unsaved changes. Returns false if the user cancels or saving fails. */
    public boolean mayDropChanges() {
        if (code.getText().equals(unchanged)) {
            return true;
        }
        String answer = bench.questions()
                .choose(
                        "Unsaved Script",
                        "Save your changes to the script " + SafeText.line(name) + "?",
                        "Save",
                        "Don't Save",
                        Questions.CANCEL);
        return answer.equals("Don't Save") || (answer.equals("Save") && save());
    }

    private boolean save() {
        String text = code.getText();
        try {
            bench.questions()
                    .fileToWrite("Save the Script", FileNames.stemOf(name) + ".jsh")
                    .ifPresent(file -> {
                        AtomicFile.write(file, text);
                        unchanged = text;
                    });
        } catch (LifeException refusal) {
            bench.questions().tell("Cannot Save", Wording.sentence(refusal));
        }
        return unchanged.equals(text);
    }

    private void runOrStop() {
        if (running != null) {
            stop();
            return;
        }
        ScriptProcess process = new ScriptProcess();
        Script script = new Script(name, code.getText());
        Timer watcher = new Timer(MILLIS_BETWEEN_OUTPUTS, event -> Widgets.update(output, process.output()));
        running = process;
        run.setText("Stop");
        watcher.start();
        Background.ask(
                bench.simulation(),
                timeline -> Edits.selected(timeline).withBoard(Board.PLANE),
                selection -> Background.run(
                        () -> process.run(script, selection).filter(result -> !result.equals(selection)),
                        result -> finish(process, watcher, result.orElse(null), ""),
                        refusal -> finish(process, watcher, null, refusal)));
    }

    /** Applies a finished script's result. The dialog then closes, unless there is output or an error to read. */
    private void finish(ScriptProcess process, Timer watcher, @Nullable Pattern result, String problem) {
        watcher.stop();
        if (!process.equals(running)) {
            return;
        }
        running = null;
        run.setText("Run");
        String printed = process.output();
        output.setText(printed + problem + (result == null && problem.isEmpty() ? "The cells are unchanged." : ""));
        if (result != null) {
            bench.simulation().edit(timeline -> Edits.replaceSelected(timeline, result));
            if (printed.isEmpty()) {
                close();
            }
        }
    }

    private void stop() {
        if (running != null) {
            running.stop();
            running = null;
            run.setText("Run");
            bench.toast().tell("The script was stopped. The cells are unchanged.");
        }
    }

    private void close() {
        stop();
        dialog.setVisible(false);
    }
}
