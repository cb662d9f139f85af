package org.lifeform.cli.console;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.text.translate.JavaUnicodeEscaper;

/** Writes maps (a LinkedHashMap keeps its keys' order), records, collections and plain values as JSON. */
public final class Json {
    private static final Gson GSON = new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true))
            .registerTypeHierarchyAdapter(
                    Enum.class, (JsonSerializer<Enum<?>>) (value, type, context) -> new JsonPrimitive(value.toString()))
            .registerTypeHierarchyAdapter(Optional.class, (JsonSerializer<Optional<?>>)
                    (value, type, context) -> context.serialize(value.orElse(null)))
            .registerTypeAdapter(OptionalLong.class, (JsonSerializer<OptionalLong>)
                    (value, type, context) -> context.serialize(value.isPresent() ? value.getAsLong() : null))
            .create();

    private Json() {}

    /** Returns a value as one line of JSON. Non-ASCII characters are escaped, as some act as terminal commands. */
    public static String line(Object value) {
        return JavaUnicodeEscaper.above('~').translate(GSON.toJson(value)) + "\n";
    }
}
