package org.lifeform.window.file;

import java.awt.EventQueue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.swing.Timer;
import org.lifeform.format.Patterns;
import org.lifeform.io.FileErrors;
import org.lifeform.viewer.Document;
import org.lifeform.viewer.Futures;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Wording;
import org.lifeform.window.Background;
import org.lifeform.window.Workbench;

/** Keeps a copy of each unsaved drawing as it changes, and offers back those that an earlier window left. */
public final class Recovery {
    private static final int MILLIS_AFTER_EDIT = 300;

    private interface FileJob {
        void run() throws IOException;
    }

    private final Workbench bench;
    private final RecoveryFiles files;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Background::thread);
    private final Timer soon = new Timer(MILLIS_AFTER_EDIT, event -> copyDrafts());

    /** The newest drafts. A slow disk skips those that came between. */
    private volatile List<Document.Draft> latest = List.of();

    private List<Scene.Tab> seen = List.of();
    private boolean failed;

    public Recovery(Workbench bench, StateFolder state) {
        this.bench = bench;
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
        bench.simulation().withDocuments(documents -> {
            latest = documents.drafts();
            inTurn(() -> files.keep(latest));
        });
    }

    private void inTurn(FileJob job) {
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
                    EventQueue.invokeLater(() ->
                            bench.toast().tell("No copy is being kept against a crash, so save your work. " + reason));
                }
                failed = true;
            }
        });
    }

    public void offerAbandoned() {
        inTurn(() -> {
            List<Path> found = files.abandoned();
            if (!found.isEmpty()) {
                EventQueue.invokeLater(() -> offer(found));
            }
        });
    }

    private void offer(List<Path> found) {
        String what = found.size() == 1 ? "a drawing" : found.size() + " drawings";
        switch (bench.questions()
                .choose(
                        "Recover Drawings",
                        "Lifeform last ended with " + what + " unsaved.",
                        "Recover",
                        "Ask Next Time",
                        "Discard")) {
            case "Recover" -> found.forEach(this::recover);
            case "Discard" -> inTurn(() -> files.discard(found));
            default -> {}
        }
    }

    /** The old copy goes only when this window has made its own. */
    private void recover(Path file) {
        Background.run(
                () -> Patterns.read(file, warning -> {}),
                pattern -> bench.simulation().withDocuments(documents -> {
                    documents.openUnsaved(pattern);
                    latest = documents.drafts();
                    inTurn(() -> {
                        files.keep(latest);
                        files.discard(List.of(file));
                    });
                }),
                refusal -> bench.questions().tell("Cannot Recover", refusal));
    }

    /** Called when the simulation has ended. The copies go if the user has settled what becomes of each drawing. */
    public void end(boolean settled) {
        soon.stop();
        inTurn(() -> {
            files.keep(settled ? List.of() : latest);
            files.release();
        });
        Futures.await(CompletableFuture.runAsync(writer::shutdown, writer));
    }
}
