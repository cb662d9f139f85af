package org.lifeform.viewer;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.game.Playback;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.history.Drawing;
import org.lifeform.viewer.history.Timeline;

/**
 * The contents of one tab: a pattern with its history, speed, camera and file. Only the simulation's thread may call
 * its methods. Other threads use it just to say which tab they mean.
 */
public final class Document {
    final Timeline timeline;
    final Player player;
    final CameraAim aim;

    @Nullable
    DocumentFile file;

    /**
     * What there is to save in a document at one moment.
     *
     * @param current the drawing from which the generation on the screen follows
     * @param unsaved the drawings that are in no file, in the order in which they were made
     * @param inFile the drawing that saving over the document's file would destroy, if there is one
     */
    public record Draft(
            Document document,
            String title,
            Drawing current,
            List<Drawing> unsaved,
            @Nullable Drawing inFile,
            @Nullable DocumentFile file) {}

    Document(Timeline timeline, Playback playback, Camera camera) {
        this.timeline = timeline;
        this.player = new Player(timeline, playback);
        this.aim = new CameraAim(camera);
    }

    String title() {
        String name = file != null
                ? String.valueOf(file.path().getFileName())
                : timeline.start().name();
        return name.isBlank() ? "Untitled" : SafeText.line(name);
    }

    public Draft draft() {
        return new Draft(
                this,
                title(),
                timeline.drawing(),
                timeline.saves().unsaved(),
                timeline.saves().inFile(),
                file);
    }

    boolean hasPath(Path path) {
        return file != null && file.path().equals(path);
    }

    /** Tells whether this is an empty tab that has never been edited and has no file. */
    boolean isBlank() {
        return file == null
                && !timeline.isUnsaved()
                && !timeline.canUndo()
                && !timeline.canRedo()
                && timeline.start().population().signum() == 0;
    }
}
