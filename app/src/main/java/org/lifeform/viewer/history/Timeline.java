package org.lifeform.viewer.history;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.game.Game;
import org.lifeform.pattern.Ages;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.paint.RecentPast;
import org.lifeform.picture.plot.PopulationSample;
import org.lifeform.text.Figures;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.edit.Area;
import org.lifeform.viewer.history.UndoStack.Moment;

/**
 * One pattern with its past: it can be rewound, and its edits undone. Several can share a game, which only the one in
 * front runs. It belongs to the {@link Simulation}'s thread.
 */
public final class Timeline {
    /** About the longest that a step back spends replaying, while checkpoints are cheap and there is room for them. */
    private static final long NANOS_BETWEEN_CHECKPOINTS = 60_000_000;

    /** Stepping takes at least this many times as long as keeping checkpoints. */
    private static final int WORK_PER_CHECKPOINT = 20;

    private final Game game;
    private final Consumer<String> notices;
    private final LongSupplier historyCap;
    private final UndoStack undo;
    private final UndoStack redo;
    private final Safekeeping safekeeping = new Safekeeping();
    private Pattern start;
    private History history;
    private PopulationCurve curve = new PopulationCurve(List.of());
    private @Nullable RecentPast ages;
    private @Nullable PopulationSample sample;
    private boolean hasLooseEdits;
    private long edition;

    /** The cells as last opened or edited, from which the present follows. It is what gets saved, and is never forgotten. */
    private Pattern drawing;

    private boolean edited;

    /** The present, while another timeline has the game. */
    private @Nullable Pattern parked;

    private @Nullable Area selection;
    private long nanosToCheckpoint = NANOS_BETWEEN_CHECKPOINTS;

    /** Starts from a pattern, as the game's own or else behind it. {@code cap} is its share of the memory for the past. */
    public Timeline(Game game, @Nullable Pattern behind, LongSupplier cap, Consumer<String> notices) {
        this.game = game;
        this.notices = notices;
        this.historyCap = () -> cap.getAsLong() / 2;
        this.undo = new UndoStack(() -> cap.getAsLong() / 4);
        this.redo = new UndoStack(() -> cap.getAsLong() / 4);
        this.parked = behind;
        this.start = behind != null ? behind : game.universe().snapshot();
        this.drawing = start;
        this.history = new History(start, historyCap);
    }

    /** Takes the game over from the timeline in front, which keeps the cells given as its present. */
    public void takeOver(Timeline front, Pattern itsPresent) {
        front.settle();
        load(Objects.requireNonNull(parked));
        parked = null;
        front.parked = itsPresent;
        front.forgetAges();
    }

    /** The memory that its cells take while it is behind another. */
    public long parkedBytes() {
        return parked == null ? 0 : parked.memoryBytes();
    }

    /** Forgets what no longer fits its share of the memory. */
    public void trim() {
        history.trim();
        undo.trim();
        redo.trim();
    }

    public void tell(String notice) {
        notices.accept(notice);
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

    /** The cells as last opened or edited. */
    public Pattern drawing() {
        settle();
        return drawing;
    }

    /** What the user may mean by saving, earliest first. */
    public List<Pattern> candidates() {
        settle();
        return safekeeping.candidates(start, drawing);
    }

    public @Nullable Area selection() {
        return selection;
    }

    public void select(@Nullable Area area) {
        selection = area;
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

    /** Tells whether closing it would lose something. A change of rule alone counts only if it has a file. */
    public boolean isUnsaved() {
        return hasLooseEdits || safekeeping.wouldLose(drawing, edited);
    }

    /** Notes which drawing is in its file, or with null that none is. */
    public void saved(@Nullable Pattern inFile) {
        safekeeping.saved(inFile);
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
        boolean dropsEdits = leaveEditsAfter(generation);
        load(history.rewind(generation, ages == null ? 0 : Ages.OLDEST));
        drawing = dropsEdits ? history.latestEdit().orElse(start) : drawing;
    }

    /** Goes back to the drawing; and from one that was edited on the way, to the start. */
    public void reset() {
        settle();
        boolean editedOnTheWay = drawing.generation().compareTo(start.generation()) > 0;
        if (editedOnTheWay && generation().compareTo(drawing.generation()) > 0) {
            backToDrawing();
            tell("Back at your last edit, in generation " + Figures.of(generation())
                    + ". Reset again to go to the start.");
        } else {
            startFrom(leaveEditsAfter(start.generation()) ? start : drawing);
        }
    }

    /** Goes back to the drawing, with an engine that is new. */
    public void backToDrawing() {
        try {
            settle();
        } finally {
            hasLooseEdits = false;
            history.addEdit(drawing);
            load(drawing);
        }
    }

    private boolean leaveEditsAfter(BigInteger generation) {
        boolean any = drawing.generation().compareTo(generation) > 0;
        if (any) {
            safekeeping.leave(drawing, edited);
            beginEdit();
            tell("This is before your edits in generation " + Figures.of(drawing.generation())
                    + ". Undo brings them back.");
        }
        return any;
    }

    /** Starts afresh from other cells on the same board, keeping the name and the comments. */
    public void replaceStart(Pattern cells) {
        beginEdit();
        startFrom(start.withCells(cells.cells()));
        edited = true;
    }

    /** Puts other cells in place of this generation's, as one edit. */
    public void replacePresent(Pattern cells) {
        beginEdit();
        load(snapshot().withCells(cells.cells()));
        hasLooseEdits = true;
        edited = true;
    }

    /** Changes the rule or the board, of the present and of what a reset goes back to. */
    public void change(UnaryOperator<Pattern> change) {
        Moment before = moment();
        Pattern changed = change.apply(before.present());
        Pattern changedStart = change.apply(start);
        Pattern changedDrawing = change.apply(drawing);
        load(changed);
        remember(before);
        selection = changed.board().equals(start.board()) ? selection : null;
        start = changedStart;
        drawing = changedDrawing;
        history = new History(changed, historyCap);
    }

    /** Changes the name, the author or the comments. */
    public void relabel(UnaryOperator<Pattern> change) {
        settle();
        History past = history.relabelled(change);
        change(change);
        history = past;
        edited = true;
    }

    /** Opens one undoable edit, made of the calls to {@link #set} that follow. */
    public void beginEdit() {
        remember(moment());
    }

    /** Sets a cell of the board. */
    public void set(long x, long y, int state) {
        universe().set(x, y, state);
        hasLooseEdits = true;
        sample = null;
        edited = true;
        edition++;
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
        safekeeping.returnTo(drawing);
        edited = moment.edited();
        selection = moment.selection();
        edition++;
    }

    private void startFrom(Pattern pattern) {
        load(pattern);
        start = pattern;
        drawing = pattern;
        history = new History(pattern, historyCap);
        curve = new PopulationCurve(List.of());
    }

    private void load(Pattern pattern) {
        game.restart(pattern);
        sample = null;
        forgetAges();
    }

    private void forgetAges() {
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
        long bytes = start.memoryBytes() + edits.bytes() + present.memoryBytes();
        return new Moment(start, drawing, edited, edits, present, curve.samples(), selection, bytes);
    }

    /** Makes a checkpoint of the cells set since the last one. */
    private void settle() {
        if (hasLooseEdits) {
            drawing = snapshot();
            history.addEdit(drawing);
            start = generation().compareTo(start.generation()) <= 0 ? drawing : start;
            hasLooseEdits = false;
        }
    }
}
