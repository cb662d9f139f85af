package org.lifeform.cli.console;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes maps (a LinkedHashMap keeps its keys' order), collections, numbers, booleans, strings and null as JSON. */
public final class Json {
    private Json() {}

    /** Prints a value as one line of ASCII. */
    public static void print(@Nullable Object value) {
        StringWriter text = new StringWriter();
        try (JsonWriter json = new JsonWriter(text)) {
            json.setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true));
            write(json, value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        System.out.print(escapeBeyondAscii(text.toString()) + "\n");
    }

    private static void write(JsonWriter json, @Nullable Object value) throws IOException {
        if (value == null) {
            json.nullValue();
        } else if (value instanceof Map<?, ?> members) {
            json.beginObject();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                write(json.name(String.valueOf(member.getKey())), member.getValue());
            }
            json.endObject();
        } else if (value instanceof Iterable<?> items) {
            json.beginArray();
            for (Object item : items) {
                write(json, item);
            }
            json.endArray();
        } else if (value instanceof Number number) {
            json.value(number);
        } else if (value instanceof Decimal decimal) {
            json.jsonValue(decimal.toString());
        } else if (value instanceof Boolean truth) {
            json.value(truth);
        } else {
            json.value(value.toString());
        }
    }

    /** Gson passes on the control characters above 126, which a terminal would obey. */
    private static String escapeBeyondAscii(String json) {
        StringBuilder ascii = new StringBuilder(json.length());
        for (int i = 0; i < json.length(); i++) {
            char next = json.charAt(i);
            if (next <= '~') {
                ascii.append(next);
            } else {
                ascii.append("\\u").append(HexFormat.of().toHexDigits(next));
            }
        }
        return ascii.toString();
    }
}
