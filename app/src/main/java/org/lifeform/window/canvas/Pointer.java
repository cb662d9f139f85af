package org.lifeform.window.canvas;

import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.lifeform.picture.paint.View;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.edit.Clip;
import org.lifeform.viewer.edit.Stroke;
import org.lifeform.viewer.history.Area;

/** Turns mouse events on the board into edits and camera movements. */
final class Pointer extends MouseAdapter {
    private final Simulation simulation;
    private final Editor editor;
    private final BoardCanvas canvas;

    /** Receives each new position of the drag that is under way, in physical pixels. It is null between drags. */
    private @Nullable Consumer<Point> drag;

    private double wheelTurn;

    Pointer(Simulation simulation, Editor editor, BoardCanvas canvas) {
        this.simulation = simulation;
        this.editor = editor;
        this.canvas = canvas;

        editor.onChange(() -> canvas.setCursor(
                Cursor.getPredefinedCursor(isOverSelection() ? Cursor.MOVE_CURSOR : usableTool().cursor)));
    }

    /** Returns the chosen tool, or the Move tool where the cells are smaller than a pixel or too far out to edit. */
    private Tool usableTool() {
        Area cell = editor.pointed();
        boolean zoomedOut = simulation.camera().scale().shrink() > 0;
        return (cell != null && !cell.isWithinReach())
                        || (zoomedOut && editor.tool().needsCells())
                ? Tool.MOVE
                : editor.tool();
    }

    private Area cellAt(Point pixel) {
        View view = simulation.camera().view();
        return Area.nearest(view.cellX(pixel.x), view.cellY(pixel.y));
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Area cell = cellAt(canvas.pixelOf(event));
        if (!cell.equals(editor.pointed())) {
            editor.point(cell);
        }
    }

    @Override
    public void mouseExited(MouseEvent event) {
        editor.point(null);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.requestFocusInWindow();
        mouseMoved(event);
        Point start = canvas.pixelOf(event);
        Clip floating = editor.floating();
        if (!SwingUtilities.isLeftMouseButton(event)) {
            drag = panning(start);
        } else if (floating != null) {
            editor.place(floating);
        } else {
            Consumer<Point> chosen = switch (usableTool()) {
                case DRAW -> drawing(new Stroke(editor.pen(), false));
                case LINE -> drawing(new Stroke(editor.pen(), true));
                case ERASE -> drawing(new Stroke(0, false));
                case SELECT -> isOverSelection() ? carrying(start) : selecting(start);
                case MOVE -> panning(start);
                case WHY -> picking();
            };
            chosen.accept(start);
            drag = chosen;
        }
    }

    private Consumer<Point> panning(Point start) {
        Point last = new Point(start);
        return pixel -> {
            if (!pixel.equals(last)) {
                simulation.pan(last.x - pixel.x, last.y - pixel.y);
                last.setLocation(pixel);
            }
        };
    }

    private Consumer<Point> drawing(Stroke stroke) {
        simulation.hold(true);
        return pixel -> {
            Area cell = cellAt(pixel);
            simulation.edit(timeline -> stroke.extend(timeline, cell.x(), cell.y()));
        };
    }

    private boolean isOverSelection() {
        Area selection = editor.selection();
        Area cell = editor.pointed();
        return editor.tool() == Tool.SELECT && selection != null && cell != null && selection.contains(cell);
    }

    /** Handles dragging the selection. If moving the cells lags behind the mouse, they skip to its latest position. */
    private Consumer<Point> carrying(Point start) {
        simulation.hold(true);
        List<Area> visited = new ArrayList<>(List.of(cellAt(start)));
        AtomicReference<Area> latest = new AtomicReference<>(cellAt(start));
        return pixel -> {
            latest.set(cellAt(pixel));
            simulation.edit(timeline -> {
                Area from = visited.get(visited.size() - 1);
                Area to = Objects.requireNonNull(latest.get());
                if (!to.equals(from) && to.isWithinReach()) {
                    editor.move(timeline, to.x() - from.x(), to.y() - from.y(), visited.size() == 1);
                    visited.add(to);
                }
            });
        };
    }

    private Consumer<Point> selecting(Point start) {
        Area corner = cellAt(start);
        return pixel -> {
            Area cell = cellAt(pixel);
            boolean isClick = pixel.equals(start) || !cell.isWithinReach();
            editor.select(isClick ? null : Area.between(corner.x(), corner.y(), cell.x(), cell.y()));
        };
    }

    private Consumer<Point> picking() {
        simulation.pause();
        return pixel -> simulation.pick(cellAt(pixel));
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (drag != null) {
            drag.accept(canvas.pixelOf(event));
        }
        mouseMoved(event);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        drag = null;
        simulation.hold(false);
    }

    /** Zooms with the wheel. A touchpad scrolls by fractions of a notch, which are added up into whole steps. */
    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        wheelTurn -= event.getPreciseWheelRotation();
        int steps = (int) wheelTurn;
        wheelTurn -= steps;
        Point pixel = canvas.pixelOf(event);
        if (steps != 0 && drag == null) {
            simulation.zoom(camera -> camera.zoomedAbout(steps, pixel.x, pixel.y));
            editor.point(cellAt(pixel));
        }
    }
}
