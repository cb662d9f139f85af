package org.lifeform.viewer.history;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.internal.pixels.Footprint;
import org.lifeform.picture.internal.plot.PopulationSample;

/** A stack for undo or redo, which forgets its oldest entries to stay within a cap on memory. It keeps the newest. */
final class UndoStack {
    private static final int MOST_MOMENTS = 1000;

    /** All that a {@link Timeline} needs to be as it once was. */
    record Moment(Pattern start, History history, Pattern present, List<PopulationSample> curve, long drawing) {}

    private record Entry(Moment moment, long bytes) {}

    private final long cap;
    private final Deque<Entry> entries = new ArrayDeque<>();
    private long bytes;

    UndoStack(long cap) {
        this.cap = cap;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    void push(Moment moment) {
        long size = Footprint.of(moment.start) + moment.history.bytes() + Footprint.of(moment.present);
        entries.push(new Entry(moment, size));
        bytes += size;
        while (entries.size() > 1 && (bytes > cap || entries.size() > MOST_MOMENTS)) {
            bytes -= entries.removeLast().bytes;
        }
    }

    Moment pop() {
        Entry entry = entries.pop();
        bytes -= entry.bytes;
        return entry.moment;
    }

    void clear() {
        entries.clear();
        bytes = 0;
    }
}
