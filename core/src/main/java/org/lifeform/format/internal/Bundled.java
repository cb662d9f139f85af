package org.lifeform.format.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifeform.internal.FileErrors;

/** The patterns that come with the product: the files that {@code index.txt} lists, named without extension. */
public final class Bundled {
    private static final String FOLDER = "/org/lifeform/patterns/";

    private Bundled() {}

    public static List<String> names() {
        return index().stream().map(Bundled::nameOf).toList();
    }

    static @Nullable InputStream open(String typed) {
        String name = typed.equalsIgnoreCase("methuselah") ? "methusalah" : typed;
        return index().stream()
                .filter(file -> nameOf(file).equalsIgnoreCase(name))
                .findAny()
                .map(Bundled::resource)
                .orElse(null);
    }

    private static String nameOf(String file) {
        return file.substring(0, file.indexOf('.'));
    }

    private static List<String> index() {
        try (InputStream in = resource("index.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw FileErrors.cannotRead("the list of bundled patterns", e);
        }
    }

    private static InputStream resource(String file) {
        return Objects.requireNonNull(Bundled.class.getResourceAsStream(FOLDER + file), file);
    }
}
