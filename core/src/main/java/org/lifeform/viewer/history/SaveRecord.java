package org.lifeform.viewer.history;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps track of which of a tab's drawings have been saved. Undo and redo do not change this record. */
public final class SaveRecord {
    private final Supplier<Drawings> drawings;

    /** The drawing that was last read from or written to the tab's file, or null if no file holds one. */
    private @Nullable Drawing written;

    SaveRecord(Supplier<Drawings> drawings) {
        this.drawings = drawings;
    }

    /** Returns the drawings that would be lost if the tab were closed, in the order in which they were made. */
    public List<Drawing> unsaved() {
        List<Drawing> unsaved = drawings.get().worthKeeping().stream()
                .filter(drawing -> !drawing.equals(written))
                .toList();
        boolean fileHoldsUndoneEdits = written != null && inFile() == null;
        return unsaved.isEmpty() && fileHoldsUndoneEdits
                ? List.of(drawings.get().current())
                : unsaved;
    }

    /** Returns the drawing that the tab's own file holds, unless it has since been edited or undone. */
    public @Nullable Drawing inFile() {
        return written != null && drawings.get().all().contains(written) ? written : null;
    }

    /** Notes which drawing the tab's own file now holds. The {@code others} have been saved elsewhere, or given up. */
    public void saved(Drawing drawing, List<Drawing> others) {
        others.forEach(other -> other.expendable = true);
        Drawing overwritten = inFile();
        if (overwritten != null) {
            overwritten.expendable = true;
        }
        drawing.expendable = false;
        written = drawing;
    }

    /** Notes that something else has been written over the tab's own file. */
    public void fileReplaced() {
        written = null;
    }
}
