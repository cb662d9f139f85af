package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.engine.Universe;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.internal.Memory;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.Figures;
import org.lifeform.viewer.history.Drawing;
import org.lifeform.viewer.history.Timeline;

/**
 * The open tabs. Only the one in front has a running engine. The cells of the others share one memory limit, and the
 * histories of all of them share another. Only the simulation's thread may use this class.
 */
public final class Documents {
    private final Game game;
    private final Consumer<String> notices;
    private final List<Document> all = new ArrayList<>();
    private volatile Document front;

    Documents(Game game, Playback playback, Camera camera, Consumer<String> notices) {
        this.game = game;
        this.notices = notices;
        this.front = new Document(new Timeline(game, null, this::shareOfPast, notices), playback, camera);
        all.add(front);
    }

    private long shareOfPast() {
        return Math.min(Limits.HISTORY_BYTES, Memory.heap() / 8) / all.size();
    }

    /** Returns the tab in front. Unlike the other methods, this one may be called from any thread. */
    public Document front() {
        return front;
    }

    List<Scene.Tab> tabs() {
        return all.stream()
                .map(each -> new Scene.Tab(each, each.title(), each.timeline.isUnsaved(), each.timeline.revision()))
                .toList();
    }

    public List<Document.Draft> drafts() {
        return all.stream().map(Document::draft).toList();
    }

    /**
     * Opens a pattern in a new tab, which replaces the tab in front if that is blank. If the file is open already, its
     * tab is brought to the front instead.
     */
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
            readFrom(file);
        }
        if (before.isBlank()) {
            close(before);
        }
    }

    /**
     * Opens one tab with drawings that were recovered after a crash. If they came from a file, the new tab replaces any
     * tab that shows that file unchanged.
     */
    public void recover(List<Pattern> drawings, @Nullable DocumentFile file) {
        List<Pattern> inOrder = drawings.stream()
                .sorted(Comparator.comparing(Pattern::generation))
                .toList();
        List<Document> unchanged = all.stream()
                .filter(each -> file != null && each.hasPath(file.path()) && !each.timeline.isUnsaved())
                .toList();
        open(inOrder.get(0), null);
        inOrder.forEach(front.timeline::recover);
        front.file = file;
        unchanged.forEach(this::close);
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
        long room = Math.min(game.engineOptions().memory(), Memory.heap() / 8);
        long others = all.stream()
                .filter(each -> !each.equals(document))
                .mapToLong(each -> each.timeline.bytesWhileBehind())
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

    /** Brings the next tab to the front, or the previous one if {@code direction} is -1. */
    public void cycle(int direction) {
        bringForward(all.get(Math.floorMod(all.indexOf(front) + direction, all.size())));
    }

    /** Closes a tab without saving it, unless it is the only one. */
    public void close(Document document) {
        int index = all.indexOf(document);
        if (index >= 0 && all.size() > 1) {
            if (document.equals(front)) {
                switchTo(
                        all.get(index == 0 ? 1 : index - 1),
                        front.timeline.drawing().pattern());
            }
            all.remove(document);
        }
    }

    /** Records that the tab in front has just been read from a file. */
    public void readFrom(DocumentFile file) {
        saved(front, front.timeline.drawing(), List.of(), file);
    }

    /** Notes that a drawing is now in the document's file. The {@code others} have been saved elsewhere, or given up. */
    public void saved(Document document, Drawing written, List<Drawing> others, DocumentFile file) {
        document.file = file;
        document.timeline.saves().saved(written, others);
        all.stream()
                .filter(other -> !other.equals(document) && other.hasPath(file.path()))
                .forEach(other -> other.timeline.saves().fileReplaced());
    }

    /** Records that a file has been written over. Any tab that had it open now counts as unsaved. */
    public void replaced(DocumentFile file) {
        all.stream()
                .filter(each -> each.hasPath(file.path()))
                .forEach(each -> each.timeline.saves().fileReplaced());
    }
}
