package org.lifeform.web;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.page.ViewerScript;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Scale;
import org.lifeform.picture.paint.View;
import org.lifeform.viewer.Camera;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.Speed;
import org.teavm.jso.JSObject;

/** Applies the LifeViewer commands in a pattern's comments, which set its first view, speed, stops and labels. */
final class Screenplay {
    private final ViewerScript script;
    private final BigInteger firstGeneration;

    /** The pattern's first bounding box. A script's labels are placed relative to its top-left corner. */
    private final Bounds box;

    Screenplay(ViewerScript script, Pattern pattern) {
        this.script = script;
        this.firstGeneration = pattern.generation();
        this.box = pattern.occupiedBounds().orElse(Bounds.of(0, 0, 1, 1));
    }

    void setSpeed(Simulation simulation) {
        script.number("GPS").ifPresent(rate -> simulation.changeSpeed(old -> Speed.of(rate.intValue())));
        script.count("STEP").ifPresent(simulation::changeStepSize);
    }

    /** Applies the script's ZOOM, X and Y commands to a camera that has just been fitted to the pattern. */
    void setView(Simulation simulation) {
        script.zoom().ifPresent(zoom -> simulation.zoom(camera -> zoomedTo(camera, zoom)));
        if (script.number("X").isPresent() || script.number("Y").isPresent()) {
            double pixelsPerCell = pixelsPerCell(simulation.camera().scale());
            simulation.pan((int) Math.round(script.number("X").orElse(0.0) * pixelsPerCell), (int)
                    Math.round(script.number("Y").orElse(0.0) * pixelsPerCell));
        }
    }

    /** Returns a camera at the zoom level whose cells are nearest to the given width in pixels. */
    static Camera zoomedTo(Camera camera, double pixelsPerCell) {
        Camera nearest = camera;
        for (int direction : new int[] {1, -1}) {
            while (misfit(nearest.zoomed(direction), pixelsPerCell) < misfit(nearest, pixelsPerCell)) {
                nearest = nearest.zoomed(direction);
            }
        }
        return nearest;
    }

    private static double misfit(Camera camera, double pixelsPerCell) {
        Scale scale = camera.scale();
        return Math.abs(Math.log(scale.cellSize() / pixelsPerCell) - scale.shrink() * Math.log(2));
    }

    private static double pixelsPerCell(Scale scale) {
        return scale.cellSize() / Math.pow(2, scale.shrink());
    }

    /** Returns the next generation after the given one at which play must stop or loop, if there is one. */
    @Nullable
    BigInteger endAfter(BigInteger generation) {
        return Stream.of("STOP", "LOOP")
                .flatMap(command -> generationOf(command).stream())
                .filter(end -> end.compareTo(generation) > 0)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    boolean loopsAt(BigInteger generation) {
        return generationOf("LOOP").equals(Optional.of(generation));
    }

    private Optional<BigInteger> generationOf(String command) {
        return script.count(command).map(firstGeneration::add);
    }

    /** Returns the script's text labels, each with the pixel position of its centre. */
    JSObject labels(View view) {
        double size = pixelsPerCell(view.scale());
        return Fields.array(script.labels(), label -> {
            int left = view.startX(box.x().add(BigInteger.valueOf((long) label.x())));
            int top = view.startY(box.y().add(BigInteger.valueOf((long) label.y())));
            return new Fields()
                    .with("x", left + (label.x() % 1 + 0.5) * size)
                    .with("y", top + (label.y() % 1 + 0.5) * size)
                    .with("text", label.text())
                    .build();
        });
    }
}
