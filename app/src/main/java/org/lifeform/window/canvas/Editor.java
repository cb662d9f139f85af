package org.lifeform.window.canvas;

import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identifier;
import org.lifeform.format.PatternLoader;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.paint.View;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.edit.Clip;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.viewer.edit.Mover;
import org.lifeform.viewer.edit.PasteMode;
import org.lifeform.viewer.edit.Turn;
import org.lifeform.viewer.history.Area;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Background;
import org.lifeform.window.Workbench;

/**
 * Keeps track of the chosen tool, the selection and any cells that are waiting to be pasted, and sends edits to the
 * simulation.
 */
public final class Editor {
    /** The greatest width and height of a random fill when the board is unbounded and nothing is selected. */
    private static final int LARGEST_FREE_SOUP = 1024;

    private static final int LONGEST_CODE_SHOWN = 80;

    private final Workbench bench;
    private final Simulation simulation;
    private final Toast toast;
    private final RleClipboard clipboard = new RleClipboard();
    private final Mover mover = new Mover();
    private final List<Runnable> listeners = new ArrayList<>();
    private Rule rule = Rule.LIFE;
    private Tool tool = Tool.DRAW;
    private int pen = 1;
    private PasteMode pasteMode = PasteMode.OR;
    private @Nullable Area selection;
    private @Nullable Clip floating;
    private @Nullable Area pointed;

    public Editor(Workbench bench) {
        this.bench = bench;
        this.simulation = bench.simulation();
        this.toast = bench.toast();
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }

    public void show(Scene scene) {
        pen = scene.rule().equals(rule) ? pen : 1;
        selection = scene.selection();
        rule = scene.rule();
    }

    public Tool tool() {
        return tool;
    }

    public void take(Tool other) {
        tool = other;
        letGo();
    }

    /** Clears the selection, cancels any paste, and stops explaining the cell that was picked with the Why? tool. */
    public void letGo() {
        select(null);
        floating = null;
        simulation.pick(null);
        toast.clear();
        changed();
    }

    /** Returns the state that the Draw and Line tools draw. */
    public int pen() {
        return pen;
    }

    public void drawWith(int state) {
        pen = state;
        take(Tool.DRAW);
    }

    /** Returns the cell under the mouse pointer, or null if the pointer is not over the board. */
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
        simulation.ask(timeline -> timeline.select(area));
    }

    public void selectAll() {
        take(Tool.SELECT);
        simulation.edit(Edits::selectAll);
    }

    public void copy() {
        simulation.ask(timeline -> toClipboard(Edits.copy(timeline, Edits.target(timeline))));
    }

    public void cut() {
        simulation.edit(timeline -> toClipboard(Edits.cut(timeline, Edits.target(timeline))));
    }

    private void toClipboard(Clip clip) {
        Background.run(() -> clipboard.put(clip), toast::tell, toast::tell);
    }

    public void copyApgcode() {
        Background.ask(
                simulation,
                Edits::selected,
                cells -> Background.run(
                        () -> {
                            Identification answer =
                                    Identifier.identify(cells, Identifier.DEFAULT_LIMIT, bench.sideJobs(), () -> false);
                            String code = answer.apgcode()
                                    .filter(any -> answer.generation().equals(cells.generation()))
                                    .orElseThrow(() -> new LifeException(
                                            "only a still life, an oscillator or a spaceship of two states has an apgcode. "
                                                    + answer.sentence()));
                            RleClipboard.putText(code);
                            return "Copied " + StringUtils.abbreviate(code, LONGEST_CODE_SHOWN);
                        },
                        toast::tell,
                        toast::tell));
    }

    public void clear() {
        simulation.edit(timeline -> Edits.cut(timeline, Edits.target(timeline)));
    }

    public void paste() {
        Consumer<String> warnings = warning -> EventQueue.invokeLater(() -> toast.tell(Wording.sentence(warning)));
        PatternLoader loader = bench.loader(warnings);
        Background.run(() -> clipboard.take(loader), this::lift, toast::tell);
    }

    public PasteMode pasteMode() {
        return pasteMode;
    }

    public void pasteBy(PasteMode mode) {
        pasteMode = mode;
        changed();
    }

    /** Reads a pattern in the background. Its cells then follow the pointer until a click pastes them. */
    public void lift(Supplier<Pattern> reader) {
        Background.run(() -> Clip.of(reader.get()), this::lift, toast::tell);
    }

    private void lift(Clip clip) {
        select(null);
        Rule own = clip.pattern().rule();
        if (!own.behavesAs(rule) && simulation.scene().sample().population().signum() == 0) {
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

    /**
     * Returns where copied cells would be pasted: centred on the mouse pointer, or on the view if the pointer is not
     * over the board.
     */
    Area landing(Clip clip) {
        Area middle = pointed != null ? pointed : middleOfView();
        return clip.at(middle.x() - clip.width() / 2, middle.y() - clip.height() / 2);
    }

    private Area middleOfView() {
        View view = simulation.camera().view();
        return Area.nearest(view.cellX(view.width() / 2), view.cellY(view.height() / 2));
    }

    void place(Clip clip) {
        Area area = landing(clip);
        PasteMode mode = pasteMode;
        floating = null;
        simulation.edit(timeline -> Edits.paste(timeline, clip, area.x(), area.y(), mode));
        changed();
    }

    public void turn(Turn turn) {
        change(turn::of, timeline -> mover.turn(timeline, turn));
    }

    /** Advances the cells waiting to be pasted by one generation. If there are none, it advances the selection. */
    public void advance() {
        change(clip -> clip.advanced(rule), mover::advance);
    }

    private void change(UnaryOperator<Clip> ofFloating, Consumer<Timeline> ofSelection) {
        if (floating == null) {
            simulation.edit(ofSelection);
            return;
        }
        try {
            floating = ofFloating.apply(floating);
            changed();
        } catch (LifeException refusal) {
            toast.tell(Wording.sentence(refusal));
        }
    }

    /** Moves the selection by one cell, or pans the view if nothing is selected. */
    public void nudge(int right, int down) {
        if (selection == null) {
            simulation.nudge(right, down);
        } else {
            simulation.edit(timeline -> move(timeline, right, down, true));
        }
    }

    /** Moves the selection, if there is one. This must be called on the simulation's thread. */
    void move(Timeline timeline, long right, long down, boolean newEdit) {
        if (timeline.selection() != null) {
            mover.move(timeline, right, down, newEdit);
        }
    }

    /** Fills the selection with random cells. With none, it fills the board, or on the plane the middle of the view. */
    public void fill(double density) {
        Board board = simulation.scene().board();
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
