package org.lifeform.window.library;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.Wording;

/**
 * A pattern in a {@link PatternCollection}. Its cells are read only when it is shown or used.
 *
 * @param detail the second line in the list: the pattern's folder, its author or its rule
 * @param words the text that the search field is matched against, in lower case
 * @param ownFile the pattern's file if it is in the user's own folder, and otherwise null
 */
record CollectionEntry(
        String title, String detail, String words, @Nullable Path ownFile, Supplier<Pattern> reader) {
    static CollectionEntry of(Pattern pattern, String kind) {
        String detail = pattern.author().isEmpty() ? Wording.name(pattern.rule()) : pattern.author();
        String words = String.join(" ", kind, pattern.name(), describe(pattern)).toLowerCase(Locale.ROOT);
        return new CollectionEntry(pattern.name(), detail, words, null, () -> pattern);
    }

    static String describe(Pattern pattern) {
        String credit = pattern.author().isEmpty() ? "" : pattern.author() + ". ";
        return SafeText.line(StringUtils.abbreviate(
                credit + Wording.name(pattern.rule()) + " cells. " + String.join(" ", pattern.comments()), 4000));
    }
}
