package org.lifeform.game.internal.check;

import java.util.Locale;
import org.lifeform.render.internal.TextStyle;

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
