package org.lifeform.window.file;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.Document;
import org.lifeform.viewer.DocumentFile;
import org.lifeform.viewer.Documents;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Background;
import org.lifeform.window.Workbench;
import org.lifeform.window.dialog.Questions;

/** Saving and closing. What is saved is the drawing, and not what it has run on to; whatever would drop one asks first. */
public final class Saving {
    private static final String TITLE = "Save as .rle, .cells, .mc or .lif";
    private static final String AS_RLE = "Save as RLE…";

    private final Workbench bench;
    private final Simulation simulation;
    private final Opening opening;
    private final Runnable closeWindow;
    private boolean asking;

    public Saving(Workbench bench, Opening opening, Runnable closeWindow) {
        this.bench = bench;
        this.simulation = bench.simulation();
        this.opening = opening;
        this.closeWindow = closeWindow;
    }

    public void save() {
        Background.askDocuments(
                simulation, Documents::frontDraft, draft -> choose(draft, chosen -> save(chosen, () -> {})));
    }

    public void saveAs() {
        Background.askDocuments(
                simulation,
                Documents::frontDraft,
                draft -> choose(
                        draft,
                        chosen -> saveAs(chosen.drawing(), suggestion(chosen), file -> saved(chosen, file, () -> {}))));
    }

    /** Writes the generation on the screen to a file that the document does not take as its own. */
    public void saveGeneration() {
        simulation.pause();
        Background.ask(
                simulation,
                Timeline::snapshot,
                present -> saveAs(
                        present,
                        "generation-" + present.generation().toString().replaceFirst("(.{20}).+", "$1") + ".rle",
                        file -> tell("generation " + Figures.of(present.generation()), file)));
    }

    /** A file holds one generation, so the user says which if there are edits in several. */
    private void choose(Document.Draft draft, Consumer<Document.Draft> chosen) {
        List<String> answers = draft.candidates().stream()
                .map(candidate -> "Generation " + Figures.of(candidate.generation()))
                .toList();
        int choice = answers.size() == 1
                ? 0
                : answers.indexOf(bench.questions()
                        .choose(
                                "Which Generation?",
                                "You changed cells after playing, and a file holds one generation. Which should be saved?",
                                Stream.concat(answers.stream(), Stream.of(Questions.CANCEL))
                                        .toArray(String[]::new)));
        if (choice >= 0) {
            chosen.accept(draft.choosing(draft.candidates().get(choice)));
        }
    }

    private void save(Document.Draft draft, Runnable next) {
        DocumentFile own = draft.file();
        Consumer<DocumentFile> done = file -> saved(draft, file, next);
        if (own == null || own.format() == null || own.hasChanged()) {
            saveAs(draft.drawing(), suggestion(draft), done);
        } else {
            check(draft.drawing(), own.path(), own.format(), done);
        }
    }

    private static String suggestion(Document.Draft draft) {
        DocumentFile own = draft.file();
        String name = Questions.fileName(draft.title()) + ".rle";
        return own == null ? name : (own.format() == null ? own.path().resolveSibling(name) : own.path()).toString();
    }

    private void saveAs(Pattern pattern, String suggested, Consumer<DocumentFile> done) {
        bench.questions()
                .fileToWrite(TITLE, suggested)
                .ifPresent(path -> Background.run(
                        () -> Format.ofFile(path), format -> check(pattern, path, format, done), this::refuse));
    }

    /** Says what the format would lose, before anything is written. */
    private void check(Pattern pattern, Path path, Format format, Consumer<DocumentFile> done) {
        Background.run(
                () -> format.losses(pattern),
                losses -> {
                    String answer = losses.isEmpty()
                            ? "Save Anyway"
                            : bench.questions()
                                    .choose(
                                            "Not Everything Fits",
                                            StringUtils.capitalize(format.title()) + " cannot hold "
                                                    + Figures.series(losses, "or") + ". RLE holds everything.",
                                            AS_RLE,
                                            "Save Anyway",
                                            Questions.CANCEL);
                    if (answer.equals("Save Anyway")) {
                        write(pattern, path, format, done);
                    } else if (answer.equals(AS_RLE)) {
                        saveAs(
                                pattern,
                                FilenameUtils.removeExtension(
                                                path.toAbsolutePath().toString()) + ".rle",
                                done);
                    }
                },
                this::refuse);
    }

    private void write(Pattern pattern, Path path, Format format, Consumer<DocumentFile> done) {
        Background.run(
                () -> {
                    Patterns.write(pattern, path, format, toldAlready -> {});
                    opening.remember(path);
                    return DocumentFile.of(path, format);
                },
                file -> {
                    simulation.withDocuments(documents -> documents.replaced(file));
                    done.accept(file);
                },
                this::refuse);
    }

    private void saved(Document.Draft draft, DocumentFile file, Runnable next) {
        simulation.withDocuments(documents -> documents.saved(draft, file));
        tell("the drawing, at generation " + Figures.of(draft.drawing().generation()) + ",", file);
        next.run();
    }

    private void tell(String what, DocumentFile file) {
        bench.toast().tell("Saved " + what + " as " + SafeText.line(file.path().toString()));
    }

    private void refuse(String reason) {
        bench.questions().tell("Cannot Save", reason);
    }

    /** Closes a tab, or the window with its last one. */
    public void close(Document document) {
        Background.askDocuments(
                simulation,
                Documents::drafts,
                drafts -> settle(
                        drafts.stream()
                                .filter(draft -> draft.document().equals(document))
                                .toList(),
                        drafts.size() == 1
                                ? closeWindow
                                : () -> simulation.withDocuments(documents -> documents.close(document))));
    }

    public void quit() {
        Background.askDocuments(simulation, Documents::drafts, drafts -> settle(drafts, closeWindow));
    }

    /** Asks about each unsaved draft in turn, and goes on only if all are saved or given up. */
    private void settle(List<Document.Draft> drafts, Runnable next) {
        if (drafts.isEmpty()) {
            next.run();
            return;
        }
        Document.Draft draft = drafts.get(0);
        Runnable rest = () -> settle(drafts.subList(1, drafts.size()), next);
        if (!draft.unsaved()) {
            rest.run();
        } else if (!asking) {
            simulation.pause();
            simulation.withDocuments(documents -> documents.bringForward(draft.document()));
            asking = true;
            String choice = bench.questions()
                    .choose(
                            "Unsaved Drawing",
                            "Save what you have drawn in " + draft.title() + "?",
                            "Save",
                            "Don't Save",
                            Questions.CANCEL);
            asking = false;
            if (choice.equals("Save")) {
                choose(draft, chosen -> save(chosen, rest));
            } else if (choice.equals("Don't Save")) {
                rest.run();
            }
        }
    }
}
