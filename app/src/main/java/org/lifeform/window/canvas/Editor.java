package org.lifeform.window.canvas;

import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.internal.Figures;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.internal.pixels.View;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.edit.Area;
import org.lifeform.viewer.edit.Clip;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.viewer.edit.Turn;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Background;

/** The tool in hand, the selection and the cells being placed, and the edits that use them. */
public final class Editor {
    /** With nothing selected on the plane, a random fill is at most this many cells a side. */
    private static final int LARGEST_FREE_SOUP = 1024;

    private final Simulation simulation;
    private final Toast toast;
    private final List<Runnable> listeners = new ArrayList<>();
    private Rule rule = Rule.LIFE;
    private Board board = Board.PLANE;
    private boolean empty;
    private Tool tool = Tool.DRAW;
    private int pen = 1;
    private @Nullable Area selection;
    private @Nullable Clip floating;
    private @Nullable Area pointed;

    public Editor(Simulation simulation, Toast toast) {
        this.simulation = simulation;
        this.toast = toast;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }

    public void show(Scene scene) {
        pen = scene.rule().equals(rule) ? pen : 1;
        selection = scene.board().equals(board) ? selection : null;
        rule = scene.rule();
        board = scene.board();
        empty = scene.sample().population().signum() == 0;
    }

    public Tool tool() {
        return tool;
    }

    public void take(Tool other) {
        tool = other;
        letGo();
    }

    /** Drops the selection, the cells being placed and the picked cell. */
    public void letGo() {
        selection = null;
        floating = null;
        simulation.pick(null);
        toast.clear();
        changed();
    }

    /** The state that the pencil draws. */
    public int pen() {
        return pen;
    }

    public void drawWith(int state) {
        pen = state;
        take(Tool.DRAW);
    }

    /** The cell under the pointer, if it is over the board. */
    public @Nullable Area pointed() {
        return pointed;
    }

    void point(@Nullable Area cell) {
        pointed = cell;
        changed();
    }

    public @Nullable Area selection() {
        return selection;
    }

    void select(@Nullable Area area) {
        selection = area;
        changed();
    }

    public void selectAll() {
        take(Tool.SELECT);
        Background.ask(simulation, Edits::everything, all -> select(all.orElse(null)));
    }

    public void copy() {
        withTarget(false, (timeline, area) -> toClipboard(Edits.copy(timeline, area)));
    }

    public void cut() {
        withTarget(true, (timeline, area) -> toClipboard(Edits.cut(timeline, area)));
    }

    private void toClipboard(Clip clip) {
        Background.run(() -> RleClipboard.put(clip.pattern()), toast::tell, toast::tell);
    }

    public void clear() {
        withTarget(true, Edits::cut);
    }

    /** Works on the selection, or with none on everything. */
    private void withTarget(boolean changesCells, BiConsumer<Timeline, Area> job) {
        Area selected = selection;
        Consumer<Timeline> onTarget = timeline -> job.accept(
                timeline,
                selected != null
                        ? selected
                        : Edits.everything(timeline).orElseThrow(() -> new LifeException("there are no cells yet")));
        if (changesCells) {
            simulation.edit(onTarget);
        } else {
            simulation.ask(onTarget);
        }
    }

    public void paste() {
        Consumer<String> warnings = warning -> EventQueue.invokeLater(() -> toast.tell(Wording.sentence(warning)));
        Background.run(() -> Clip.of(RleClipboard.take(warnings)), this::lift, toast::tell);
    }

    /** Hangs a pattern on the pointer, to be placed with a click. */
    public void lift(Pattern pattern) {
        Background.run(() -> Clip.of(pattern), this::lift, toast::tell);
    }

    private void lift(Clip clip) {
        selection = null;
        Rule own = clip.pattern().rule();
        if (!own.behavesAs(rule) && empty) {
            simulation.edit(timeline -> timeline.change(pattern -> pattern.withRule(own)));
            toast.tell("The rule is now " + Wording.name(own) + ", to suit these cells.");
        } else if (!own.behavesAs(rule)) {
            toast.tell("These cells are meant for " + Wording.name(own) + ", but will follow " + Wording.name(rule)
                    + " here.");
        }
        floating = clip;
        changed();
    }

    public @Nullable Clip floating() {
        return floating;
    }

    /** Where a clip would land: centred on the pointer, or on the view if the pointer is elsewhere. */
    Area landing(Clip clip) {
        Area middle = pointed != null ? pointed : middleOfView();
        return new Area(middle.x() - clip.width() / 2, middle.y() - clip.height() / 2, clip.width(), clip.height());
    }

    private Area middleOfView() {
        View view = simulation.camera().view();
        return Area.nearest(view.cellX(view.width() / 2), view.cellY(view.height() / 2));
    }

    void place(Clip clip) {
        Area area = landing(clip);
        floating = null;
        simulation.edit(timeline -> tellOfLoss(Edits.paste(timeline, clip, area.x(), area.y())));
        changed();
    }

    private void tellOfLoss(long cells) {
        if (cells > 0) {
            EventQueue.invokeLater(() ->
                    toast.tell("Cells that fell beyond the edge: " + Figures.of(cells) + ". Undo takes it back."));
        }
    }

    public void turn(Turn turn) {
        Clip clip = floating;
        Area selected = selection;
        if (clip != null) {
            floating = clip.turned(turn);
        } else {
            withTarget(true, (timeline, area) -> tellOfLoss(Edits.turn(timeline, area, turn)));
            selection = selected == null ? null : selected.turned(turn);
        }
        changed();
    }

    /** Fills the selection, or else the board, or else the middle of the view. */
    public void fill(double density) {
        Area area = selection != null
                ? selection
                : board.isBounded() ? new Area(0, 0, board.width(), board.height()) : freeSoup();
        long seed = ThreadLocalRandom.current().nextLong();
        simulation.edit(timeline -> Edits.fill(timeline, area, density, seed));
    }

    private Area freeSoup() {
        View view = simulation.camera().view();
        int pixels = Math.min(view.width(), view.height()) * 3 / 4;
        double cells = Math.scalb(
                (double) pixels / view.scale().cellSize(), view.scale().shrink());
        long side = (long) Math.max(1, Math.min(LARGEST_FREE_SOUP, cells));
        Area middle = middleOfView();
        return new Area(middle.x() - side / 2, middle.y() - side / 2, side, side);
    }
}
