package org.lifeform.web;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.picture.paint.View;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.edit.Stroke;
import org.lifeform.viewer.history.Area;
import org.lifeform.viewer.history.Timeline;
import org.teavm.jso.JSExport;

/** Lets the user of the web page draw cells, or pick one to have it explained. Positions are in pixels of the view. */
public final class Pencil {
    private final Session session;
    private @Nullable Stroke stroke;

    @JSExport
    public Pencil(Session session) {
        this.session = session;
    }

    private Simulation simulation() {
        return session.current().simulation;
    }

    @JSExport
    public void chooseState(int state) {
        session.current().chosenState = state;
    }

    /** Starts to draw, or to erase if the cell is alive. A playing game holds still until the stroke ends. */
    @JSExport
    public void startStroke(int x, int y) {
        if (simulation().camera().scale().shrink() > 0) {
            throw new LifeException("zoom in to draw: a pixel now covers several cells");
        }
        setPicked(null);
        simulation().hold(true);
        stroke = new Stroke(session.current().pencilState(), false);
        extendStroke(x, y);
    }

    @JSExport
    public void extendStroke(int x, int y) {
        if (stroke != null) {
            draw(stroke, cellAt(x, y));
        }
    }

    @JSExport
    public void endStroke() {
        stroke = null;
        simulation().hold(false);
    }

    private void draw(Stroke with, Area cell) {
        simulation().edit(timeline -> with.extend(timeline, cell.x(), cell.y()));
    }

    /** Picks the cell at a pixel, so that the page explains what will happen to it in the next generation. */
    @JSExport
    public void pick(int x, int y) {
        setPicked(cellAt(x, y));
    }

    /** Moves the pick to a nearby cell and keeps it in view. With no cell picked, it picks the view's middle. */
    @JSExport
    public void movePick(int dx, int dy) {
        Area before = session.current().picked;
        Area cell = before == null ? middle() : before.moved(dx, dy);
        if (before == null || session.current().universe().board().contains(cell.x(), cell.y())) {
            setPicked(cell);
            View view = simulation().camera().view();
            int size = view.scale().cellSize();
            int right = overshoot(view.startX(BigInteger.valueOf(cell.x())), size, view.width());
            int down = overshoot(view.startY(BigInteger.valueOf(cell.y())), size, view.height());
            if (right != 0 || down != 0) {
                simulation().pan(right, down);
            }
        }
    }

    /** Returns how far a cell that starts at a pixel lies outside the middle three fifths of the screen. */
    private static int overshoot(int start, int size, int screen) {
        return start < screen / 5 ? start - screen / 5 : Math.max(0, start + size - screen * 4 / 5);
    }

    @JSExport
    public void unpick() {
        if (session.currentIfAny() != null) {
            setPicked(null);
        }
    }

    /** Draws the picked cell, or erases it if it is alive. If no cell is picked yet, it uses the middle of the view. */
    @JSExport
    public void togglePicked() {
        Area picked = session.current().picked;
        Area cell = picked != null ? picked : middle();
        setPicked(cell);
        draw(new Stroke(session.current().pencilState(), false), cell);
    }

    @JSExport
    public void undo() {
        simulation().edit(Timeline::undo);
    }

    @JSExport
    public void redo() {
        simulation().edit(Timeline::redo);
    }

    private void setPicked(@Nullable Area cell) {
        session.current().picked = cell;
        simulation().pick(cell);
    }

    private Area middle() {
        return cellAt(simulation().camera().width() / 2, simulation().camera().height() / 2);
    }

    private Area cellAt(int x, int y) {
        View view = simulation().camera().view();
        return new Area(Area.coordinate(view.cellX(x)), Area.coordinate(view.cellY(y)), 1, 1);
    }
}
