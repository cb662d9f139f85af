package org.lifeform.window.library;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Pattern;
import org.lifeform.window.Appearance;
import org.lifeform.window.Background;

/**
 * Keeps a picture and a description of each entry of the Patterns panel. Entries are read in the background as they
 * scroll into view, the most recent first.
 */
final class Thumbnails {
    /** A pattern's picture and description. If it cannot be read, the picture is null and the description says why. */
    record Thumbnail(@Nullable Preview picture, String description) {}

    private static final Thumbnail COMING = new Thumbnail(null, "");

    private final Appearance appearance;
    private final Runnable onRead;
    private final Map<CollectionEntry, Thumbnail> known = new HashMap<>();
    private final Deque<CollectionEntry> wanted = new ArrayDeque<>();
    private boolean reading;

    Thumbnails(Appearance appearance, Runnable onRead) {
        this.appearance = appearance;
        this.onRead = onRead;
    }

    Thumbnail of(CollectionEntry entry) {
        if (known.putIfAbsent(entry, COMING) == null) {
            wanted.push(entry);
            readNext();
        }
        return known.getOrDefault(entry, COMING);
    }

    void forget() {
        known.clear();
        wanted.clear();
    }

    private void readNext() {
        if (reading || wanted.isEmpty()) {
            return;
        }
        reading = true;
        CollectionEntry entry = wanted.pop();
        Background.run(
                () -> {
                    Pattern pattern = entry.reader().get();
                    return new Thumbnail(Preview.thumbnail(pattern, appearance), CollectionEntry.describe(pattern));
                },
                thumbnail -> read(entry, thumbnail),
                refusal -> read(entry, new Thumbnail(null, refusal)));
    }

    private void read(CollectionEntry entry, Thumbnail thumbnail) {
        known.replace(entry, thumbnail);
        reading = false;
        onRead.run();
        readNext();
    }
}
