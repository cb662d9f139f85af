package org.lifeform.web.platform;

import java.util.ArrayList;
import java.util.List;

/** As much of {@link java.util.StringJoiner} as the TOML parser uses. */
public final class StringJoinerSubstitute {
    private final List<CharSequence> parts = new ArrayList<>();
    private final CharSequence delimiter;

    public StringJoinerSubstitute(CharSequence delimiter) {
        this.delimiter = delimiter;
    }

    public StringJoinerSubstitute add(CharSequence part) {
        parts.add(part);
        return this;
    }

    @Override
    public String toString() {
        return String.join(delimiter, parts);
    }
}
