package org.lifeform.viewer.history;

import java.math.BigInteger;
import org.lifeform.pattern.Pattern;

/**
 * The cells as the user opened or edited them in one generation. Playing never changes a drawing, and drawings are what
 * gets saved. Two drawings are equal only if they are the same object.
 */
public final class Drawing {
    private final Pattern pattern;

    /**
     * True if the tab may be closed without asking about this drawing, because it has been saved in another file, the
     * user has chosen not to keep it, or it was never the user's own work. Undo does not reset this flag.
     */
    boolean expendable;

    Drawing(Pattern pattern, boolean expendable) {
        this.pattern = pattern;
        this.expendable = expendable;
    }

    public Pattern pattern() {
        return pattern;
    }

    public BigInteger generation() {
        return pattern.generation();
    }
}
