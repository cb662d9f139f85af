package org.lifeform.web.platform;

import java.util.ArrayList;
import java.util.List;

/** Stands in for {@link java.util.StringJoiner}, which TeaVM lacks, with only the methods that the TOML parser uses. */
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
