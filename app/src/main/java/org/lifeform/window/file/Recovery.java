package org.lifeform.window.file;

import java.awt.EventQueue;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.swing.Timer;
import org.apache.commons.io.function.IORunnable;
import org.lifeform.LifeException;
import org.lifeform.format.Patterns;
import org.lifeform.io.FileErrors;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Document;
import org.lifeform.viewer.Futures;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.Wording;
import org.lifeform.window.Background;
import org.lifeform.window.canvas.Toast;
import org.lifeform.window.dialog.Questions;

/**
 * Keeps a copy on disk of each unsaved drawing, and offers to recover the copies that were left when an earlier window
 * crashed.
 */
public final class Recovery {
    private static final int MILLIS_AFTER_EDIT = 300;

    private final Simulation simulation;
    private final Questions questions;
    private final Toast toast;
    private final RecoveryFiles files;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Background::thread);
    private final Timer soon = new Timer(MILLIS_AFTER_EDIT, event -> copyDrafts());

    /** The newest drawings of all tabs. Only these are copied to disk, so a slow disk skips older versions. */
    private volatile List<Document.Draft> latest = List.of();

    private List<Scene.Tab> seen = List.of();
    private boolean failed;

    public Recovery(Simulation simulation, Questions questions, Toast toast, StateFolder state) {
        this.simulation = simulation;
        this.questions = questions;
        this.toast = toast;
        this.files = new RecoveryFiles(state);
        soon.setRepeats(false);
    }

    public void show(Scene scene) {
        if (!scene.tabs().equals(seen)) {
            seen = scene.tabs();
            soon.start();
        }
    }

    private void copyDrafts() {
        simulation.withDocuments(documents -> {
            latest = documents.drafts();
            inTurn(() -> files.keep(latest));
        });
    }

    private void inTurn(IORunnable job) {
        writer.execute(() -> {
            try {
                job.run();
                failed = false;
            } catch (IOException | RuntimeException | OutOfMemoryError fault) {
                String reason = Wording.sentence(
                        fault instanceof IOException cause
                                ? FileErrors.cannotWrite("to the state folder", cause)
                                : fault);
                if (!failed) {
                    EventQueue.invokeLater(
                            () -> toast.tell("No copy is being kept against a crash, so save your work. " + reason));
                }
                failed = true;
            }
        });
    }

    /** Asks whether to recover the tabs of windows that ended without saving them. */
    public void offerAbandoned() {
        inTurn(() -> {
            List<RecoveryFiles.Tab> found = files.abandoned();
            if (!found.isEmpty()) {
                Background.THREADS.execute(() -> offer(found));
            }
        });
    }

    private void offer(List<RecoveryFiles.Tab> found) {
        String what = found.size() == 1 ? "a drawing" : "drawings in " + found.size() + " tabs";
        switch (questions.choose(
                "Recover Drawings",
                "Lifeform last ended with " + what + " unsaved.",
                "Recover",
                "Ask Next Time",
                "Discard")) {
            case "Recover" -> found.forEach(this::recover);
            case "Discard" -> found.forEach(tab -> inTurn(() -> RecoveryFiles.discard(tab)));
            default -> {}
        }
    }

    /** Reopens a tab from a crashed window. Its old backup files are deleted only after new ones have been written. */
    private void recover(RecoveryFiles.Tab tab) {
        try {
            List<Pattern> drawings = tab.drawings().stream()
                    .map(file -> Patterns.read(file, warning -> {}))
                    .toList();
            Futures.await(simulation.call(documents -> {
                documents.recover(drawings, tab.file());
                latest = documents.drafts();
                return latest;
            }));
            inTurn(() -> {
                files.keep(latest);
                RecoveryFiles.discard(tab);
            });
        } catch (LifeException | OutOfMemoryError refusal) {
            questions.tell("Cannot Recover", Wording.sentence(refusal));
        }
    }

    /**
     * Finishes writing the backup copies when the window ends. They are deleted only if {@code settled} is true, which
     * means that the user has saved or discarded every drawing.
     */
    public void end(boolean settled) {
        soon.stop();
        inTurn(() -> {
            files.keep(settled ? List.of() : latest);
            files.release();
        });
        Futures.await(CompletableFuture.runAsync(writer::shutdown, writer));
    }
}
