package org.lifeform.viewer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.game.Playback;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.history.Timeline;

/** One pattern being worked on, with its own past, speed, camera and file. Other threads use it only as a name for one. */
public final class Document {
    final Timeline timeline;
    final Player player;
    final CameraAim aim;

    @Nullable
    DocumentFile file;

    /** What saving a document would write, and where. If there are several {@code candidates}, the user must choose. */
    public record Draft(
            Document document,
            String title,
            Pattern drawing,
            List<Pattern> candidates,
            @Nullable DocumentFile file,
            boolean unsaved) {
        public Draft choosing(Pattern chosen) {
            return new Draft(document, title, chosen, List.of(chosen), file, unsaved);
        }
    }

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

    Draft draft() {
        return new Draft(this, title(), timeline.drawing(), timeline.candidates(), file, timeline.isUnsaved());
    }

    /** Tells whether it has never held anything. */
    boolean isBlank() {
        return file == null
                && !timeline.canUndo()
                && !timeline.canRedo()
                && timeline.start().population().signum() == 0;
    }
}
