package org.lifeform.window.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.game.Playback;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Document;
import org.lifeform.viewer.DocumentFile;
import org.lifeform.viewer.Documents;
import org.lifeform.viewer.RunningGame;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.edit.Stroke;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Background;
import org.lifeform.window.canvas.Toast;
import org.lifeform.window.dialog.Questions;

/** The saving and recovery of a window, without a display, worked by a user who presses Enter at every question. */
final class Desk extends Questions implements AutoCloseable {
    final RunningGame run = new RunningGame(Pattern.builder(Rule.LIFE).build(), Playback.of(BigInteger.ZERO));
    final Simulation simulation = run.simulation;
    final Saving saving;
    final Recovery recovery;

    /** Each question so far, as its title, its text and its answers. */
    final List<String> asked = new CopyOnWriteArrayList<>();

    /** Answers to give in place of the default, when they are offered. */
    final Set<String> preferred = ConcurrentHashMap.newKeySet();

    volatile boolean closed;
    private final Path folder;

    Desk(Path folder, Path stateFolder) {
        super(null);
        this.folder = folder;
        StateFolder state = new StateFolder(stateFolder);
        saving = new Saving(simulation, this, new Toast(), state, () -> closed = true);
        recovery = new Recovery(simulation, this, new Toast(), state);
    }

    @Override
    public String choose(String title, String question, String... answers) {
        asked.add(title + ": " + question + " " + List.of(answers));
        assertThat(asked.size()).as("the number of questions").isLessThan(200);
        return Stream.of(answers).filter(preferred::contains).findAny().orElse(answers[0]);
    }

    @Override
    protected Optional<Path> askFileName(String title, String suggested) {
        return Optional.of(folder.resolve(suggested));
    }

    void open(Path path) {
        DocumentFile file = DocumentFile.of(path, Format.ofFile(path));
        Pattern pattern = Patterns.read(path);
        simulation.withDocuments(documents -> documents.open(pattern, file));
    }

    void play(int generations) {
        simulation.ask(timeline -> timeline.advance(BigInteger.valueOf(generations), () -> false));
    }

    void draw(int x, int y) {
        simulation.edit(timeline -> new Stroke(1, false).extend(timeline, x, y));
    }

    Pattern present() {
        return run.ask(Timeline::snapshot);
    }

    List<Document.Draft> drafts() {
        return simulation.call(Documents::drafts).join();
    }

    void save() {
        saving.save(false);
        finish();
    }

    void quit() {
        saving.quit();
        finish();
        assertThat(Background.onEventThread(() -> closed))
                .as("closed after %s", asked)
                .isTrue();
    }

    void finish() {
        saving.finished().orTimeout(60, TimeUnit.SECONDS).join();
    }

    /** Leaves the copies that a window would have left if it had been killed now. */
    void crash(Path stateFolder) throws IOException {
        RecoveryFiles files = new RecoveryFiles(new StateFolder(stateFolder));
        files.keep(drafts());
        files.release();
    }

    @Override
    public void close() {
        run.close();
        recovery.end(closed);
    }
}
