package org.lifeform.marking.cases;

import java.util.Locale;
import org.lifeform.game.TextStyle;

/** The programs that students are asked to write. */
public enum Assignment {
    LIFE1(TextStyle.CLASSIC),
    LIFE2(TextStyle.AGE),
    TEXT(TextStyle.TYPES);

    final TextStyle style;

    Assignment(TextStyle style) {
        this.style = style;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
