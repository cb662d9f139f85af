package org.lifeform.window.panel;

import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.Identifier;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.viewer.history.Area;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Appearance;
import org.lifeform.window.Background;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;
import org.lifeform.window.canvas.RleClipboard;

/**
 * Shows what {@code life identify} says about the selection, or about the drawing if nothing is selected. The search
 * runs in the background.
 */
public final class IdentifyPanel extends JPanel {
    public static final String QUESTION = "What Does It Do?";

    private final JButton button = Widgets.button(QUESTION, this::startOrCancel);
    private final JTextArea answer = Widgets.paragraph("");
    private final JButton copy = Widgets.button("Copy the Answer", this::copy);
    private final Workbench bench;

    /** Setting this flag cancels the identification that is running. It is null if none is running. */
    private @Nullable AtomicBoolean search;

    private List<Object> subject = List.of();
    private String question = QUESTION;

    public IdentifyPanel(Workbench bench) {
        super(new BorderLayout(0, 5));
        this.bench = bench;
        add(copy, BorderLayout.SOUTH);
        button.setToolTipText("Find out if it dies, repeats, travels or settles  (I)");
        answer.getAccessibleContext().setAccessibleName("Answer");
        setVisible(false);
        add(answer, BorderLayout.CENTER);
    }

    JComponent button() {
        return button;
    }

    /** Clears the answer when the tab, its cells or its selection change. Playing does not clear it. */
    public void show(Scene scene) {
        List<Object> now = List.of(scene.document(), scene.tab().revision(), Optional.ofNullable(scene.selection()));
        if (!now.equals(subject)) {
            subject = now;
            question = scene.selection() == null ? QUESTION : "What Does the Selection Do?";
            cancel();
        }
    }

    private void copy() {
        String text = answer.getText();
        Background.run(
                () -> {
                    RleClipboard.putText(text);
                    return "Copied the answer.";
                },
                bench.toast()::tell,
                bench.toast()::tell);
    }

    public void startOrCancel() {
        if (search != null || subject.isEmpty()) {
            cancel();
            return;
        }
        // The request waits behind earlier edits in the simulation's queue, or one of them could cancel the search.
        Background.ask(bench.simulation(), IdentifyPanel::subjectOf, this::start);
    }

    private record Subject(
            Pattern cells, long revision, @Nullable Area selection) {}

    private static Subject subjectOf(Timeline timeline) {
        return new Subject(
                timeline.selection() == null ? timeline.drawing().pattern() : Edits.selected(timeline),
                timeline.revision(),
                timeline.selection());
    }

    private void start(Subject asked) {
        cancel();
        if (!bench.appearance().has(Appearance.Switch.SIDEBAR)) {
            bench.appearance().toggle(Appearance.Switch.SIDEBAR);
        }
        AtomicBoolean cancelled = new AtomicBoolean();
        subject = List.of(subject.get(0), asked.revision, Optional.ofNullable(asked.selection));
        search = cancelled;
        button.setText("Cancel");
        answer.setText("Looking ahead…");
        setVisible(true);

        Background.run(
                () -> Identifier.identify(asked.cells, Identifier.DEFAULT_LIMIT, bench.sideJobs(), cancelled::get)
                        .report(),
                sentence -> finish(cancelled, sentence),
                refusal -> finish(cancelled, refusal));
    }

    private void finish(AtomicBoolean cancelled, String text) {
        if (!cancelled.get()) {
            cancel();
            answer.setText(text);
            copy.setVisible(true);
            setVisible(true);
            EventQueue.invokeLater(() -> scrollRectToVisible(new Rectangle(1, 1)));
        }
    }

    public void cancel() {
        if (search != null) {
            search.set(true);
            search = null;
        }
        button.setText(question);
        copy.setVisible(false);
        setVisible(false);
        Widgets.update(answer, "");
    }
}
