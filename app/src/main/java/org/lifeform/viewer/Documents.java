package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.engine.Universe;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.Figures;
import org.lifeform.viewer.history.Timeline;

/**
 * The open documents, within one memory budget: only the one in front has an engine, the cells of the others share a
 * limit, and all their pasts share another. It belongs to the {@link Simulation}'s thread.
 */
public final class Documents {
    private final Game game;
    private final Consumer<String> notices;
    private final List<Document> all = new ArrayList<>();
    private volatile Document front;
    private Document.@Nullable Draft first;

    Documents(Game game, Playback playback, Camera camera, Consumer<String> notices) {
        this.game = game;
        this.notices = notices;
        this.front = new Document(new Timeline(game, null, this::shareOfPast, notices), playback, camera);
        all.add(front);
        first = front.draft();
    }

    private long shareOfPast() {
        return Math.min(Limits.HISTORY_BYTES, Runtime.getRuntime().maxMemory() / 8) / all.size();
    }

    /** Any thread may ask for this. */
    Document front() {
        return front;
    }

    List<Scene.Tab> tabs() {
        return all.stream()
                .map(each -> new Scene.Tab(each, each.title(), each.timeline.isUnsaved(), each.timeline.edition()))
                .toList();
    }

    public List<Document.Draft> drafts() {
        return all.stream().map(Document::draft).toList();
    }

    public Document.Draft frontDraft() {
        return front.draft();
    }

    /** Shows a pattern in place of a blank document, or else in a new one. A file that is open already is only brought forward. */
    public void open(Pattern pattern, @Nullable DocumentFile file) {
        Optional<Document> same = all.stream()
                .filter(each -> file != null && file.equals(each.file))
                .findAny();
        if (same.isPresent()) {
            bringForward(same.get());
            return;
        }
        Document before = front;
        add(pattern);
        if (file != null) {
            saved(front.draft(), file);
        }
        if (before.isBlank()) {
            close(before);
        }
    }

    /** Opens a drawing that is in no file of the user's. */
    public void openUnsaved(Pattern pattern) {
        open(pattern, null);
        front.timeline.saved(null);
    }

    /** Adds an empty document with the rule and the board of the one in front. */
    public void addEmpty() {
        Universe old = front.timeline.universe();
        add(Pattern.builder(old.rule()).build().withBoard(old.board()));
    }

    private void add(Pattern pattern) {
        Document added = new Document(
                new Timeline(game, pattern, this::shareOfPast, notices), Playback.openEnded(), front.aim.camera());
        bringForward(added);
        all.add(added);
        all.forEach(each -> each.timeline.trim());
        added.aim.fit(added.timeline.universe());
    }

    public void bringForward(Document document) {
        if (document.equals(front)) {
            return;
        }
        Pattern present = front.timeline.snapshot();
        long room = Math.min(game.engineOptions().memory(), Runtime.getRuntime().maxMemory() / 8);
        long others = all.stream()
                .filter(each -> !each.equals(document))
                .mapToLong(each -> each.timeline.parkedBytes())
                .sum();
        if (others + present.memoryBytes() > room) {
            throw new LifeException("the tabs behind the one in front must fit in " + Figures.bytes(room)
                    + ", so reset or close this one first");
        }
        switchTo(document, present);
    }

    private void switchTo(Document document, Pattern present) {
        document.timeline.takeOver(front.timeline, present);
        front.player.pause();
        Camera screen = front.aim.camera();
        front = document;
        document.aim.move(camera -> camera.resized(screen.width(), screen.height()));
    }

    /** Brings forward the next document, or for -1 the one before. */
    public void cycle(int direction) {
        bringForward(all.get(Math.floorMod(all.indexOf(front) + direction, all.size())));
    }

    /** Forgets a document, unless it is the only one. */
    public void close(Document document) {
        int index = all.indexOf(document);
        if (index >= 0 && all.size() > 1) {
            if (document.equals(front)) {
                switchTo(all.get(index == 0 ? 1 : index - 1), front.timeline.drawing());
            }
            all.remove(document);
        }
    }

    /** Notes the file from which the game was read. If options have changed what it held, Save must not write over it. */
    public void adopt(Pattern inFile, DocumentFile file) {
        if (first != null && first.document().file == null) {
            Pattern own = first.drawing();
            boolean same = own.rule().equals(inFile.rule())
                    && own.board().equals(inFile.board())
                    && own.population().equals(inFile.population());
            saved(first, same ? file : new DocumentFile(file.path(), null, file.modified()));
        }
        first = null;
    }

    /** Notes that a draft is in a file. */
    public void saved(Document.Draft draft, DocumentFile file) {
        draft.document().file = file;
        draft.document().timeline.saved(draft.drawing());
    }

    /** Notes that a file has been written over, so that no document still takes its drawing to be safe there. */
    public void replaced(DocumentFile file) {
        all.stream()
                .filter(each -> each.file != null && each.file.path().equals(file.path()))
                .forEach(each -> each.timeline.saved(null));
    }
}
