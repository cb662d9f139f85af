package org.lifeform.viewer.history;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.plot.PopulationSample;

/** A stack for undo or redo. It drops its oldest entries to stay within a memory limit, but always keeps the newest. */
final class UndoStack {
    private static final int MOST_MOMENTS = 1000;

    /** Everything needed to put a {@link Timeline} back as it once was, and the bytes of memory that this takes. */
    record Moment(
            Pattern start,
            Drawings drawings,
            History history,
            Pattern present,
            List<PopulationSample> curve,
            @Nullable Area selection,
            long bytes) {}

    private final LongSupplier cap;
    private final Deque<Moment> entries = new ArrayDeque<>();

    UndoStack(LongSupplier cap) {
        this.cap = cap;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    void push(Moment moment) {
        entries.push(moment);
        trim();
    }

    void trim() {
        long bytes = entries.stream().mapToLong(Moment::bytes).sum();
        while (entries.size() > 1 && (bytes > cap.getAsLong() || entries.size() > MOST_MOMENTS)) {
            bytes -= entries.removeLast().bytes;
        }
    }

    Moment pop() {
        return entries.pop();
    }

    void clear() {
        entries.clear();
    }
}
