package org.lifeform.format.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.internal.Lines;
import org.lifeform.io.FileErrors;

/** The patterns that come with Lifeform. They are resources, listed in {@code index.txt} beside them. */
public final class Bundled {
    private static final String FOLDER = "/org/lifeform/patterns/";

    /** One entry for each bundled pattern: the name of its file, and then any other names that it has. */
    private static final List<List<String>> INDEX = Lines.of(resource("index.txt")).stream()
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .map(ParsedFile::words)
            .toList();

    private Bundled() {}

    public static List<String> names() {
        return INDEX.stream().map(entry -> withoutExtension(entry.get(0))).toList();
    }

    /** Returns the text of a bundled pattern. Its name may be in any case, and may have spaces for hyphens. */
    public static Optional<String> text(String typed) {
        String wanted = typed.replace(' ', '-');
        return INDEX.stream()
                .filter(entry -> entry.stream().map(Bundled::withoutExtension).anyMatch(wanted::equalsIgnoreCase))
                .findAny()
                .map(entry -> resource(entry.get(0)));
    }

    private static String withoutExtension(String file) {
        return StringUtils.substringBefore(file, '.');
    }

    private static String resource(String file) {
        try (InputStream in = Objects.requireNonNull(Bundled.class.getResourceAsStream(FOLDER + file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw FileErrors.cannotRead(file, e);
        }
    }
}
