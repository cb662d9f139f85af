package org.lifeform.window.file;

import java.awt.EventQueue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.io.FileErrors;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.Document;
import org.lifeform.viewer.DocumentFile;
import org.lifeform.viewer.Documents;
import org.lifeform.viewer.Futures;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.history.Drawing;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Background;
import org.lifeform.window.canvas.Toast;
import org.lifeform.window.dialog.FileNames;
import org.lifeform.window.dialog.Questions;

/**
 * Saves and closes tabs. The default answer to every question is safe: it loses no drawing and no existing file.
 *
 * <p>Each public method is called on the event thread and returns at once. The jobs run one after another on a
 * background thread, where they can wait for the simulation, the user and the disk.
 */
public final class Saving {
    private static final String SAVE_AS = "Save as .rle, .cells, .mc or .lif";

    /** If saving a tab needs more extra files than this, one for each edited generation, they go into a folder. */
    private static final int MOST_LOOSE_FILES = 3;

    private final Simulation simulation;
    private final Questions questions;
    private final Toast toast;
    private final StateFolder state;
    private final Runnable closeWindow;
    private CompletableFuture<Void> lastJob = CompletableFuture.completedFuture(null);
    private CompletableFuture<Void> lastClosing = lastJob;

    private record Target(Path path, Format format) {}

    public Saving(Simulation simulation, Questions questions, Toast toast, StateFolder state, Runnable closeWindow) {
        this.simulation = simulation;
        this.questions = questions;
        this.toast = toast;
        this.state = state;
        this.closeWindow = closeWindow;
    }

    /** Saves the current tab. It asks for a file name if {@code askName} is true or the tab's file cannot be used. */
    public void save(boolean askName) {
        CompletableFuture<Document> front = simulation.call(Documents::front);
        inTurn(() -> save(Futures.await(front), askName));
    }

    /** Saves the generation on the screen in a file that the user names. Later saves of the tab do not go there. */
    public void saveGeneration() {
        simulation.pause();
        Background.ask(
                simulation,
                Timeline::snapshot,
                present -> inTurn(() -> {
                    String name = nameOfGeneration(present);
                    askTarget(name)
                            .flatMap(target -> checkLosses(present, target))
                            .ifPresent(target -> {
                                DocumentFile file = write(present, target);
                                simulation.withDocuments(documents -> documents.replaced(file));
                                tellSaved("generation " + Figures.of(present.generation()), target.path, "");
                            });
                }));
    }

    /** Closes a tab, after offering to save it. Closing the last tab closes the window. */
    public void close(Document document) {
        closing(() -> {
            if (!saveOrGiveUp(document::equals)) {
                return;
            }
            if (read(Documents::drafts).stream()
                    .allMatch(draft -> draft.document().equals(document))) {
                EventQueue.invokeLater(closeWindow);
            } else {
                simulation.withDocuments(documents -> documents.close(document));
            }
        });
    }

    public void quit() {
        closing(() -> {
            if (saveOrGiveUp(any -> true)) {
                EventQueue.invokeLater(closeWindow);
            }
        });
    }

    /** Ignores a request to close while another is under way, so that no question is asked twice. */
    private void closing(Runnable job) {
        if (lastClosing.isDone()) {
            inTurn(job);
            lastClosing = lastJob;
        }
    }

    private void inTurn(Runnable job) {
        lastJob = lastJob.thenRunAsync(job, Background.THREADS).exceptionally(fault -> {
            questions.tell("Cannot Save", Wording.sentence(Objects.requireNonNullElse(fault.getCause(), fault)));
            return null;
        });
    }

    /** Returns a future that completes when all the saving and closing requested so far has finished. */
    CompletableFuture<Void> finished() {
        return lastJob;
    }

    private <T> T read(Function<Documents, T> question) {
        return Futures.await(simulation.call(question));
    }

    /**
     * Asks about each of the given tabs that has unsaved drawings, and returns false if the user cancels. It looks again
     * after every answer, because the user can go on drawing while a file is being written.
     */
    private boolean saveOrGiveUp(Predicate<Document> closing) {
        Set<Document> givenUp = new HashSet<>();
        while (true) {
            Document.Draft draft = read(Documents::drafts).stream()
                    .filter(each -> closing.test(each.document()) && !givenUp.contains(each.document()))
                    .filter(each -> !each.unsaved().isEmpty())
                    .findFirst()
                    .orElse(null);
            if (draft == null) {
                return true;
            }
            simulation.pause();
            simulation.withDocuments(documents -> documents.bringForward(draft.document()));
            String answer = questions.choose(
                    "Unsaved Drawing",
                    "Save what you have drawn in " + draft.title() + "?",
                    "Save",
                    "Don't Save",
                    Questions.CANCEL);
            if (answer.equals("Don't Save")) {
                givenUp.add(draft.document());
            } else if (!answer.equals("Save") || !save(draft.document(), false)) {
                return false;
            }
        }
    }

    /** Saves one tab, asking any questions that are needed. Returns false if the user cancels. */
    private boolean save(Document document, boolean askName) {
        Document.Draft draft = read(documents -> document.draft());
        DocumentFile own = draft.file();
        boolean overwrites = !askName && own != null && own.format() != null && !own.hasChanged();
        List<Drawing> kept = new DrawingChoice(draft, overwrites).ask(questions);
        if (kept.isEmpty()) {
            return false;
        }
        Drawing main = kept.get(0);
        Target target = targetFor(draft, askName)
                .flatMap(named -> checkLosses(main.pattern(), named))
                .orElse(null);
        if (target == null) {
            return false;
        }
        boolean keepsOldFile =
                own != null && !own.path().equals(target.path.toAbsolutePath().normalize());
        // The extra files are written before the main one, since one may hold what the main file is about to lose.
        String beside = writeBeside(
                target.path,
                kept.stream()
                        .skip(1)
                        .filter(other -> !(keepsOldFile && other.equals(draft.inFile())))
                        .toList());
        DocumentFile file = write(main.pattern(), target);
        simulation.withDocuments(documents -> documents.saved(document, main, draft.unsaved(), file));
        tellSaved("the drawing, at generation " + Figures.of(main.generation()) + ",", file.path(), beside);
        return true;
    }

    private Optional<Target> targetFor(Document.Draft draft, boolean askName) {
        DocumentFile own = draft.file();
        String extension = FileNames.losslessExtension(draft.current().pattern());
        if (own == null) {
            return askTarget(FileNames.stemOf(draft.title()) + extension);
        }
        Format format = own.format();
        if (format == null || askName) {
            return askTarget((format == null ? FileNames.withEnding(own.path(), extension) : own.path()).toString());
        }
        if (!own.hasChanged() || !Files.exists(own.path())) {
            return Optional.of(new Target(own.path(), format));
        }
        Path free = FileNames.unused(own.path());
        return switch (questions.choose(
                "The File Has Changed",
                FileNames.shown(own.path())
                        + " has changed on disk since you opened or saved it. Keep Both leaves it as it is,"
                        + " and saves your drawing as " + FileNames.shown(free) + ".",
                Questions.KEEP_BOTH,
                "Keep Only Mine",
                Questions.CANCEL)) {
            case Questions.KEEP_BOTH -> Optional.of(new Target(free, format));
            case "Keep Only Mine" -> Optional.of(new Target(own.path(), format));
            default -> Optional.empty();
        };
    }

    private Optional<Target> askTarget(String suggested) {
        return questions.fileToWrite(SAVE_AS, suggested).map(path -> new Target(path, Format.ofFile(path)));
    }

    /** Warns if the chosen format would lose anything. Returns the file to write, or nothing if the user cancels. */
    private Optional<Target> checkLosses(Pattern pattern, Target target) {
        List<String> losses = target.format.losses(pattern);
        if (losses.isEmpty()) {
            return Optional.of(target);
        }
        return switch (questions.choose(
                "Not Everything Fits",
                StringUtils.capitalize(target.format.title()) + " cannot hold " + Figures.series(losses, "or")
                        + ". RLE holds everything.",
                "Save as RLE…",
                "Save Anyway",
                Questions.CANCEL)) {
            case "Save as RLE…" ->
                askTarget(FileNames.withEnding(target.path.toAbsolutePath(), ".rle")
                                .toString())
                        .flatMap(other -> checkLosses(pattern, other));
            case "Save Anyway" -> Optional.of(target);
            default -> Optional.empty();
        };
    }

    private DocumentFile write(Pattern pattern, Target target) {
        Patterns.write(pattern, target.path, target.format, toldAlready -> {});
        state.rememberRecent(target.path);
        return DocumentFile.of(target.path, target.format);
    }

    /** Writes each extra drawing to a new file named after {@code main}, and returns text that says where they went. */
    private static String writeBeside(Path main, List<Drawing> others) {
        boolean inFolder = others.size() > MOST_LOOSE_FILES;
        Path folder = FileNames.unused(FileNames.withEnding(main, "-generations"));
        List<String> names = new ArrayList<>();
        for (Drawing other : others) {
            String name = nameOfGeneration(other.pattern());
            Path path = FileNames.unused(inFolder ? folder.resolve(name) : FileNames.withEnding(main, "-" + name));
            try {
                FileUtils.createParentDirectories(path.toFile());
            } catch (IOException e) {
                throw FileErrors.cannotWrite(path.toString(), e);
            }
            Patterns.write(other.pattern(), path, warning -> {});
            names.add(FileNames.shown(path));
        }
        return others.isEmpty()
                ? ""
                : ". Beside it: " + (inFolder ? "the folder " + FileNames.shown(folder) : Figures.series(names, "and"));
    }

    private static String nameOfGeneration(Pattern pattern) {
        return "generation-" + StringUtils.left(pattern.generation().toString(), 20)
                + FileNames.losslessExtension(pattern);
    }

    private void tellSaved(String what, Path path, String ending) {
        EventQueue.invokeLater(() -> toast.tell("Saved " + what + " as " + SafeText.line(path.toString()) + ending));
    }
}
