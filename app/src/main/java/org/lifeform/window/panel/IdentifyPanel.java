package org.lifeform.window.panel;

import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.Identifier;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Background;
import org.lifeform.window.Widgets;

/** Gives the answer of {@code life identify} for the cells on the board, working it out on a thread of its own. */
public final class IdentifyPanel {
    public static final String QUESTION = "What Does It Do?";

    private final JPanel panel = new JPanel(new BorderLayout(0, 5));
    private final JButton button = Widgets.unfocusable(new JButton(QUESTION));
    private final JTextArea answer = Widgets.paragraph("");
    private final Simulation simulation;

    /** Set to cancel the search in progress, if there is one. */
    private @Nullable AtomicBoolean search;

    private long edition;

    public IdentifyPanel(Simulation simulation) {
        this.simulation = simulation;
        button.setToolTipText("Find out if it dies, repeats, travels or settles  (I)");
        button.addActionListener(event -> startOrCancel());
        answer.getAccessibleContext().setAccessibleName("Answer");
        panel.add(button, BorderLayout.NORTH);
        panel.add(answer, BorderLayout.CENTER);
    }

    JComponent component() {
        return panel;
    }

    /** An answer holds while the game runs, but not once it has been edited. */
    public void show(Scene scene) {
        if (scene.past().edition() != edition) {
            edition = scene.past().edition();
            cancel();
        }
    }

    public void startOrCancel() {
        if (search != null) {
            cancel();
            return;
        }
        AtomicBoolean cancelled = new AtomicBoolean();
        search = cancelled;
        button.setText("Cancel");
        answer.setText("Looking ahead…");
        Background.ask(simulation, Timeline::origin, pattern -> identify(pattern, cancelled));
    }

    private void identify(Pattern pattern, AtomicBoolean cancelled) {
        Background.run(
                () -> Identifier.identify(pattern, Identifier.DEFAULT_LIMIT, cancelled::get)
                        .sentence(),
                sentence -> finish(cancelled, sentence),
                refusal -> finish(cancelled, refusal));
    }

    private void finish(AtomicBoolean cancelled, String text) {
        if (!cancelled.get()) {
            cancel();
            answer.setText(text);
            panel.revalidate();
            EventQueue.invokeLater(() -> panel.scrollRectToVisible(new Rectangle(panel.getSize())));
        }
    }

    public void cancel() {
        if (search != null) {
            search.set(true);
            search = null;
        }
        button.setText(QUESTION);
        Widgets.update(answer, "");
    }
}
