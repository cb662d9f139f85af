package org.lifeform.web;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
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

/** Carries out a {@link ViewerScript} for one pattern: its first view, its speed, where it stops, and its labels. */
final class Screenplay {
    private final ViewerScript script;
    private final BigInteger firstGeneration;

    /** The script's places are counted from this rectangle: the labels from its corner, and the view from its middle. */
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

    /** Moves a camera that has just been fitted to the pattern. */
    void setView(Simulation simulation) {
        script.zoom().ifPresent(zoom -> simulation.zoom(camera -> zoomedTo(camera, zoom)));
        if (script.number("X").isPresent() || script.number("Y").isPresent()) {
            double pixelsPerCell = pixelsPerCell(simulation.camera().scale());
            simulation.pan((int) Math.round(script.number("X").orElse(0.0) * pixelsPerCell), (int)
                    Math.round(script.number("Y").orElse(0.0) * pixelsPerCell));
        }
    }

    /** Zooms to the step that is nearest to so many pixels for a cell. */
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

    /** Returns each label with the pixel at its middle. */
    JSObject labels(View view) {
        double size = pixelsPerCell(view.scale());
        List<ViewerScript.Label> labels = script.labels();
        return Fields.array(
                labels,
                label -> new Fields()
                        .with(
                                "x",
                                view.startX(box.x().add(BigInteger.valueOf((long) label.x())))
                                        + (label.x() % 1 + 0.5) * size)
                        .with(
                                "y",
                                view.startY(box.y().add(BigInteger.valueOf((long) label.y())))
                                        + (label.y() % 1 + 0.5) * size)
                        .with("text", label.text())
                        .build());
    }
}
