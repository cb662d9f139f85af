package org.lifeform.window.file;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.function.Function;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.picture.Picture;
import org.lifeform.picture.paint.View;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Appearance;
import org.lifeform.window.Background;
import org.lifeform.window.Workbench;
import org.lifeform.window.dialog.FileNames;

/** Writes pictures as {@code life render} does, in the window's own theme. */
public final class Exporting {
    private final Workbench bench;
    private int unfinished;

    public Exporting(Workbench bench) {
        this.bench = bench;
    }

    /** Exports the cells that are on the screen, at the size that they have there. */
    public void exportView() {
        bench.simulation().pause();
        View view = bench.simulation().camera().view();
        Viewport seen = view.viewport();
        Bounds cells = new Bounds(
                seen.x(),
                seen.y(),
                BigInteger.valueOf(seen.width()).shiftLeft(seen.shrink()),
                BigInteger.valueOf(seen.height()).shiftLeft(seen.shrink()));
        export(
                "View",
                Timeline::snapshot,
                pattern -> Picture.of(pattern).view(cells).scale(view.scale()));
    }

    /** Exports only the selected cells. A GIF loops after one period of those cells, and follows them if they move. */
    public void exportSelection() {
        bench.simulation().pause();
        export("Selection", Edits::selected, Picture::of);
    }

    private void export(String what, Function<Timeline, Pattern> cells, Function<Pattern, Picture> framing) {
        Background.ask(
                bench.simulation(),
                cells,
                pattern -> bench.questions()
                        .fileToWrite(
                                "Export the " + what + " as .png, .svg or .gif",
                                FileNames.stemOf(
                                                bench.simulation().scene().tab().title()) + ".png")
                        .ifPresent(path -> write(framing.apply(pattern), path)));
    }

    private void write(Picture picture, Path path) {
        picture.theme(bench.appearance().theme())
                .colouring(bench.simulation().scene().visible().colouring())
                .engine(bench.sideJobs());
        if (!bench.appearance().has(Appearance.Switch.GRID)) {
            picture.grid(false);
        }
        String name = SafeText.line(path.toString());
        bench.toast().tell("Drawing " + name + "…");
        unfinished++;
        Background.run(
                () -> {
                    picture.write(path);
                    return "Exported " + name;
                },
                done -> {
                    unfinished--;
                    bench.toast().tell(done);
                },
                refusal -> {
                    unfinished--;
                    bench.questions().tell("Cannot Export", refusal);
                });
    }

    /** Closes the window. If a picture is still being exported, it first asks whether the user would rather wait. */
    public void beforeClosing(Runnable close) {
        String quit = "Quit Anyway";
        if (unfinished == 0
                || bench.questions()
                        .choose("Unfinished Export", "A picture is still being drawn.", "Wait", quit)
                        .equals(quit)) {
            close.run();
        }
    }
}
