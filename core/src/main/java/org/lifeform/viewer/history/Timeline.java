package org.lifeform.viewer.history;

import java.math.BigInteger;
import java.util.IdentityHashMap;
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
import org.lifeform.viewer.history.UndoStack.Moment;

/**
 * The pattern of one tab, together with its past. It can be rewound, and its edits can be undone. All tabs share one
 * game, which only the timeline in front runs. The generation on the screen is called the present. Only the
 * simulation's thread may use this class.
 */
public final class Timeline {
    /** A copy of the cells is saved after this much time spent stepping, so Step Back seldom replays for longer. */
    private static final long NANOS_BETWEEN_CHECKPOINTS = 60_000_000;

    /** The time spent stepping between two saved copies of the cells is at least this many times what a copy takes. */
    private static final int WORK_PER_CHECKPOINT = 20;

    private final Game game;
    private final Consumer<String> notices;
    private final LongSupplier historyCap;
    private final UndoStack undo;
    private final UndoStack redo;
    private Pattern start;
    private History history;
    private List<PopulationSample> curve = List.of();
    private @Nullable RecentPast ages;
    private @Nullable PopulationSample sample;
    private boolean hasUnrecordedEdits;
    private long revision;

    private Drawings drawings;

    private final SaveRecord saves = new SaveRecord(this::drawings);

    /** This timeline's present generation while another tab is in front, and otherwise null. */
    private @Nullable Pattern whileBehind;

    private @Nullable Area selection;
    private long nanosToCheckpoint = NANOS_BETWEEN_CHECKPOINTS;

    /**
     * Starts the timeline of a tab.
     *
     * @param behind the first pattern of a tab that opens in the background, or null to start in front with the game's
     *     cells
     * @param cap gives the bytes that checkpoints, undo and redo may take together
     */
    public Timeline(Game game, @Nullable Pattern behind, LongSupplier cap, Consumer<String> notices) {
        this.game = game;
        this.notices = notices;
        this.historyCap = () -> cap.getAsLong() / 2;
        this.undo = new UndoStack(() -> cap.getAsLong() / 4);
        this.redo = new UndoStack(() -> cap.getAsLong() / 4);
        this.whileBehind = behind;
        this.start = behind != null ? behind : game.universe().snapshot();
        this.drawings = Drawings.of(start);
        this.history = new History(start, historyCap);
    }

    /** Brings this tab's timeline to the front. The timeline that it replaces keeps its cells in {@code itsPresent}. */
    public void takeOver(Timeline front, Pattern itsPresent) {
        front.recordEdits();
        load(Objects.requireNonNull(whileBehind));
        whileBehind = null;
        front.whileBehind = itsPresent;
        front.forgetAges();
    }

    /** Returns the bytes that the present generation takes while another tab is in front. */
    public long bytesWhileBehind() {
        return whileBehind == null ? 0 : whileBehind.memoryBytes();
    }

    /** Drops the checkpoints and undo steps that no longer fit in memory. */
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

    public Pattern snapshot() {
        return universe().snapshot();
    }

    /** Returns the cells as the user last opened or edited them. */
    public Drawing drawing() {
        return drawings().current();
    }

    private Drawings drawings() {
        recordEdits();
        return drawings;
    }

    public SaveRecord saves() {
        return saves;
    }

    public @Nullable Area selection() {
        return selection;
    }

    public void select(@Nullable Area area) {
        selection = area;
    }

    /** Returns the first generation, to which Reset goes back. */
    public Pattern start() {
        return start;
    }

    /** Returns a number that changes with every edit, undo or redo, but not when the game steps. */
    public long revision() {
        return revision;
    }

    public boolean canUndo() {
        return !undo.isEmpty();
    }

    public boolean canRedo() {
        return !redo.isEmpty();
    }

    /** Tells whether closing the tab would lose work. A new rule or board counts as work only if the tab has a file. */
    public boolean isUnsaved() {
        return hasUnrecordedEdits || !saves.unsaved().isEmpty();
    }

    /** Loads a drawing that was recovered after a crash. Several must be loaded in order of generation. */
    public void recover(Pattern drawing) {
        load(drawing);
        drawings = drawings.with(drawing);
        keepEdit(drawing);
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

    /** Counts the live cells of the present generation, and adds the count to the population plot. */
    public PopulationSample sample() {
        if (sample == null || !sample.generation().equals(generation())) {
            sample = PopulationSample.of(universe());
            curve = PopulationCurve.extended(curve, sample);
        }
        return sample;
    }

    public List<PopulationSample> curve() {
        return curve;
    }

    /** Returns the earliest generation to which the user can step back. */
    public BigInteger earliest() {
        return history.earliest().orElse(generation());
    }

    public boolean advance(BigInteger generations, Monitor monitor) {
        recordEdits();
        long began = System.nanoTime();
        try {
            return ages == null
                    ? universe().advance(generations, monitor)
                    : ages.advance(universe(), generations, monitor);
        } finally {
            nanosToCheckpoint -= System.nanoTime() - began;
        }
    }

    /** Advances without tracking the ages of cells, which is faster. The ages then start again from 0. */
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

    /** Takes a checkpoint of the present generation, if enough stepping has been done since the last one. */
    public void checkpointIfDue() {
        if (nanosToCheckpoint <= 0 && !hasUnrecordedEdits) {
            long began = System.nanoTime();
            history.add(snapshot());
            nanosToCheckpoint = Math.max(NANOS_BETWEEN_CHECKPOINTS, WORK_PER_CHECKPOINT * (System.nanoTime() - began));
        }
    }

    /**
     * Goes back to a checkpoint at or before a generation, from which the caller can advance to that generation. If
     * this goes back past some edits, Undo brings them back.
     */
    public void rewind(BigInteger generation) {
        recordEdits();
        if (history.earliest().isEmpty() || generation.compareTo(earliest()) < 0) {
            throw new LifeException("the history goes back only to generation " + Figures.of(earliest()));
        }
        boolean dropsEdits = leaveEditsAfter(generation);
        load(history.rewind(generation, ages == null ? 0 : Ages.OLDEST));
        drawings = dropsEdits ? drawings.backAt(history.latestEdit().orElse(start)) : drawings;
    }

    /**
     * Goes back to the cells as they were last edited or opened. If those are already on the screen, and were edited in
     * a later generation than the first, it goes back to the first generation.
     */
    public void reset() {
        Drawing drawing = drawing();
        boolean editedOnTheWay = drawing.generation().compareTo(start.generation()) > 0;
        if (editedOnTheWay && generation().compareTo(drawing.generation()) > 0) {
            backToDrawing();
            tell("Back at your last edit, in generation " + Figures.of(generation())
                    + ". Reset again to go to the start.");
        } else {
            drawings = leaveEditsAfter(start.generation()) ? drawings.backAt(start) : drawings;
            startFrom(drawings.current().pattern());
        }
    }

    /** Goes back to the cells as they were last edited or opened, and replaces the engine with a new one. */
    public void backToDrawing() {
        try {
            recordEdits();
        } finally {
            hasUnrecordedEdits = false;
            history.addEdit(drawings.current().pattern());
            load(drawings.current().pattern());
        }
    }

    private boolean leaveEditsAfter(BigInteger generation) {
        BigInteger edited = drawings.current().generation();
        boolean any = edited.compareTo(generation) > 0;
        if (any) {
            remember(moment());
            tell("This is before your edits in generation " + Figures.of(edited) + ". Undo brings them back.");
        }
        return any;
    }

    /** Replaces the first generation with other cells on the same board, and goes back to it. The comments stay. */
    public void replaceStart(Pattern cells) {
        beginEdit();
        Pattern fresh = cells.withGeneration(start.generation()).withNotesOf(start);
        drawings = generation().equals(start.generation()) ? drawings.afterEdit(fresh) : drawings.with(fresh);
        startFrom(fresh);
    }

    /** Puts other cells, of the same rule and board, on the screen. Call {@link #beginEdit} first. */
    public void replacePresent(Pattern cells) {
        load(cells.withGeneration(generation()).withNotesOf(start));
        hasUnrecordedEdits = true;
        revision++;
    }

    /** Changes the rule or the board of the present generation, of the start and of every drawing. */
    public void change(UnaryOperator<Pattern> change) {
        history = new History(changeAll(onceEach(change)), historyCap);
    }

    /** Changes the pattern's name, author or comments, as one step for Undo. */
    public void relabel(UnaryOperator<Pattern> change) {
        UnaryOperator<Pattern> once = onceEach(change);
        changeAll(once);
        history = history.relabelled(once);
        drawings.current().expendable = false;
    }

    /**
     * Applies a change to the start, the drawings and the cells on the screen, and returns the last of these. If the
     * change throws an exception, everything stays as it was.
     */
    private Pattern changeAll(UnaryOperator<Pattern> change) {
        Moment before = moment();
        Pattern present = change.apply(before.present());
        Pattern changedStart = change.apply(start);
        Drawings changedDrawings = drawings.changed(change);
        load(present);
        remember(before);
        selection = present.board().equals(start.board()) ? selection : null;
        start = changedStart;
        drawings = changedDrawings;
        return present;
    }

    /** Wraps a change to run once per pattern object, so a drawing and a checkpoint that share a pattern still do. */
    private static UnaryOperator<Pattern> onceEach(UnaryOperator<Pattern> change) {
        IdentityHashMap<Pattern, Pattern> changed = new IdentityHashMap<>();
        return pattern -> changed.computeIfAbsent(pattern, change);
    }

    /** Begins an edit. All changes of cells from here until the next edit begins are undone together. */
    public void beginEdit() {
        Drawing current = drawing();
        long earlier = saves.unsaved().stream()
                .filter(drawing -> !drawing.equals(current))
                .mapToLong(drawing -> drawing.pattern().memoryBytes())
                .sum();
        if (earlier > historyCap.getAsLong() && !current.generation().equals(generation())) {
            throw new LifeException("your unsaved edits in other generations fill " + Figures.bytes(earlier)
                    + ", so save before you edit this one");
        }
        remember(moment());
    }

    public void set(long x, long y, int state) {
        universe().set(x, y, state);
        hasUnrecordedEdits = true;
        sample = null;
        revision++;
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
        curve = moment.curve();
        drawings = moment.drawings();
        selection = moment.selection();
        revision++;
    }

    private void startFrom(Pattern pattern) {
        load(pattern);
        start = pattern;
        history = new History(pattern, historyCap);
        curve = List.of();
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
        revision++;
    }

    private Moment moment() {
        recordEdits();
        History edits = history.editsOnly();
        Pattern present = snapshot();
        long bytes = start.memoryBytes() + edits.bytes() + present.memoryBytes();
        return new Moment(start, drawings, edits, present, curve, selection, bytes);
    }

    /** If cells have been changed since the last call, records the result as a drawing and as a checkpoint. */
    private void recordEdits() {
        if (hasUnrecordedEdits) {
            Pattern edited = snapshot();
            drawings = drawings.afterEdit(edited);
            keepEdit(edited);
            hasUnrecordedEdits = false;
        }
    }

    private void keepEdit(Pattern edited) {
        history.addEdit(edited);
        start = edited.generation().compareTo(start.generation()) <= 0 ? edited : start;
    }
}
