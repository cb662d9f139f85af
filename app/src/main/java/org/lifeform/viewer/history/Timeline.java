package org.lifeform.viewer.history;

import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.game.Game;
import org.lifeform.internal.Figures;
import org.lifeform.internal.Limits;
import org.lifeform.internal.Memory;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Ages;
import org.lifeform.picture.internal.pixels.Footprint;
import org.lifeform.picture.internal.pixels.RecentPast;
import org.lifeform.picture.internal.plot.PopulationSample;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.history.UndoStack.Moment;

/** A game with its past: it can be rewound, and its edits undone. It belongs to the {@link Simulation}'s thread. */
public final class Timeline {
    /** About the longest that a step back spends replaying, while checkpoints are cheap and there is room for them. */
    private static final long NANOS_BETWEEN_CHECKPOINTS = 60_000_000;

    /** Stepping takes at least this many times as long as keeping checkpoints. */
    private static final int WORK_PER_CHECKPOINT = 20;

    private final Game game;
    private final long historyCap;
    private final UndoStack undo;
    private final UndoStack redo;
    private Pattern start;
    private History history;
    private PopulationCurve curve = new PopulationCurve(List.of());
    private @Nullable RecentPast ages;
    private @Nullable PopulationSample sample;
    private boolean hasLooseEdits;
    private long edition;

    /** The edition at which cells were last drawn, or 0 if they are as opened; and the same when last saved. */
    private long drawing;

    private long savedDrawing;
    private long nanosToCheckpoint = NANOS_BETWEEN_CHECKPOINTS;

    public Timeline(Game game) {
        long cap = Math.min(Limits.HISTORY_BYTES, Memory.heap() / 8);
        this.game = game;
        this.historyCap = cap / 2;
        this.undo = new UndoStack(cap / 4);
        this.redo = new UndoStack(cap / 4);
        this.start = game.universe().snapshot();
        this.history = new History(start, historyCap);
    }

    public Universe universe() {
        return game.universe();
    }

    public BigInteger generation() {
        return universe().generation();
    }

    /** The current generation, for good. */
    public Pattern snapshot() {
        return universe().snapshot();
    }

    /** The cells as last opened or edited, from which the present follows; failing that, the earliest still known. */
    public Pattern origin() {
        settle();
        return history.latestEdit().orElseGet(this::snapshot);
    }

    /** What a reset goes back to. */
    public Pattern start() {
        return start;
    }

    /** A number that changes whenever the cells do otherwise than by stepping. */
    public long edition() {
        return edition;
    }

    public boolean canUndo() {
        return !undo.isEmpty();
    }

    public boolean canRedo() {
        return !redo.isEmpty();
    }

    /** Tells whether anything has been drawn since the last save. */
    public boolean isUnsaved() {
        return drawing != savedDrawing;
    }

    /** Notes that an edition has been saved, which counts only if there has been none since. */
    public void saved(long savedEdition) {
        if (savedEdition == edition) {
            savedDrawing = drawing;
        }
    }

    public @Nullable RecentPast ages() {
        return ages;
    }

    public void keepAges(boolean keep) {
        if (keep) {
            RecentPast.checkRoom(snapshot());
        }
        ages = keep ? new RecentPast() : null;
    }

    /** Counts the current generation, and adds it to the curve. */
    public PopulationSample sample() {
        if (sample == null || !sample.generation().equals(generation())) {
            sample = PopulationSample.of(universe());
            curve.add(sample);
        }
        return sample;
    }

    public List<PopulationSample> curve() {
        return curve.samples();
    }

    /** The first generation that can still be reached. */
    public BigInteger earliest() {
        return history.earliest().orElse(generation());
    }

    public boolean advance(BigInteger generations, Monitor monitor) {
        settle();
        long began = System.nanoTime();
        try {
            return ages == null
                    ? universe().advance(generations, monitor)
                    : ages.advance(universe(), generations, monitor);
        } finally {
            nanosToCheckpoint -= System.nanoTime() - began;
        }
    }

    /** Advances without following the ages of cells, which start again from 0. */
    public boolean leap(BigInteger generations, Monitor monitor) {
        if (generations.signum() == 0) {
            return true;
        }
        boolean hadAges = ages != null;
        ages = null;
        try {
            return advance(generations, monitor);
        } finally {
            ages = hadAges ? new RecentPast() : null;
        }
    }

    /** Keeps the current generation, if replaying it from the last checkpoint has become slow. */
    public void checkpointIfDue() {
        if (nanosToCheckpoint <= 0 && !hasLooseEdits) {
            long began = System.nanoTime();
            history.add(snapshot());
            nanosToCheckpoint = Math.max(NANOS_BETWEEN_CHECKPOINTS, WORK_PER_CHECKPOINT * (System.nanoTime() - began));
        }
    }

    /** Goes back to a checkpoint from which advancing leads to a generation. Undo brings back edits that this drops. */
    public void rewind(BigInteger generation) {
        settle();
        if (history.earliest().isEmpty() || generation.compareTo(earliest()) < 0) {
            throw new LifeException("the history goes back only to generation " + Figures.of(earliest()));
        }
        if (history.hasEditAfter(generation)) {
            remember(moment());
        }
        load(history.rewind(generation, ages == null ? 0 : Ages.OLDEST));
    }

    /** Goes back to the starting pattern, as last drawn. */
    public void reset() {
        settle();
        if (history.hasEditAfter(start.generation())) {
            remember(moment());
        }
        startFrom(start);
    }

    /** Starts afresh from another pattern. */
    public void open(Pattern pattern) {
        Moment before = moment();
        startFrom(pattern);
        remember(before);
        drawing = 0;
        savedDrawing = 0;
    }

    /** Changes the rule or the board, both of the present and of what a reset goes back to. */
    public void change(UnaryOperator<Pattern> change) {
        Moment before = moment();
        Pattern changed = change.apply(before.present());
        Pattern changedStart = change.apply(start);
        load(changed);
        remember(before);
        start = changedStart;
        history = new History(changed, historyCap);
    }

    /** Opens one undoable edit, made of the calls to {@link #set} that follow. */
    public void beginEdit() {
        remember(moment());
    }

    /** Sets a cell, unless it is beyond the board's edge. */
    public boolean set(long x, long y, int state) {
        if (!universe().board().contains(x, y)) {
            return false;
        }
        universe().set(x, y, state);
        hasLooseEdits = true;
        sample = null;
        drawing = ++edition;
        return true;
    }

    public void undo() {
        move(undo, redo);
    }

    public void redo() {
        move(redo, undo);
    }

    private void move(UndoStack from, UndoStack to) {
        if (from.isEmpty()) {
            return;
        }
        to.push(moment());
        Moment moment = from.pop();
        load(moment.present());
        start = moment.start();
        history = moment.history();
        history.add(moment.present());
        curve = new PopulationCurve(moment.curve());
        drawing = moment.drawing();
        edition++;
    }

    private void startFrom(Pattern pattern) {
        load(pattern);
        start = pattern;
        history = new History(pattern, historyCap);
        curve = new PopulationCurve(List.of());
    }

    private void load(Pattern pattern) {
        game.restart(pattern);
        sample = null;
        ages = ages == null ? null : new RecentPast();
    }

    private void remember(Moment moment) {
        undo.push(moment);
        redo.clear();
        edition++;
    }

    private Moment moment() {
        settle();
        History edits = history.editsOnly();
        Pattern present = snapshot();
        long bytes = Footprint.of(start) + edits.bytes() + Footprint.of(present);
        return new Moment(start, edits, present, curve.samples(), drawing, bytes);
    }

    /** Makes a checkpoint of the cells set since the last one. */
    private void settle() {
        if (hasLooseEdits) {
            Pattern edited = snapshot();
            history.addEdit(edited);
            start = generation().compareTo(start.generation()) <= 0 ? edited : start;
            hasLooseEdits = false;
        }
    }
}
