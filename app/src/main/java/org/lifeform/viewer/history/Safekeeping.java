package org.lifeform.viewer.history;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Pattern;

/** Which of a {@link Timeline}'s drawings is in a file, and which would be lost. */
final class Safekeeping {
    /** The drawing that is in a file, if it has one. */
    private @Nullable Pattern saved;

    /** Whether it was recovered, or its file has been replaced. */
    private boolean isOnlyCopy;

    /** An unsaved drawing that going back has left behind, until Undo or a save settles it. */
    private @Nullable Pattern leftBehind;

    /** Notes which drawing is in its file, or with null that none is. */
    void saved(@Nullable Pattern inFile) {
        saved = inFile;
        isOnlyCopy = inFile == null;
        leftBehind = inFile == null ? leftBehind : null;
    }

    /** Without a file, a drawing counts only if its cells were {@code edited}. */
    @SuppressWarnings("ReferenceEquality") // Undo brings back the very pattern that was saved.
    boolean wouldLose(Pattern drawing, boolean edited) {
        return leftBehind != null || (saved == null ? edited || isOnlyCopy : drawing != saved);
    }

    /** Notes that going back drops a drawing. */
    void leave(Pattern drawing, boolean edited) {
        if (leftBehind == null && wouldLose(drawing, edited)) {
            leftBehind = drawing;
        }
    }

    /** Notes that Undo or Redo has brought a drawing back. */
    void returnTo(Pattern drawing) {
        if (leftBehind != null && drawing.generation().compareTo(leftBehind.generation()) >= 0) {
            leftBehind = null;
        }
    }

    /** After edits on the way the start is one too, as they do not follow from it, until a later one has been saved. */
    List<Pattern> candidates(Pattern start, Pattern drawing) {
        boolean hasChosen = saved != null && saved.generation().compareTo(start.generation()) > 0;
        Map<BigInteger, Pattern> byGeneration = new TreeMap<>();
        Stream.of(hasChosen || start.population().signum() == 0 ? null : start, leftBehind, drawing)
                .filter(Objects::nonNull)
                .forEach(pattern -> byGeneration.put(pattern.generation(), pattern));
        return List.copyOf(byGeneration.values());
    }
}
