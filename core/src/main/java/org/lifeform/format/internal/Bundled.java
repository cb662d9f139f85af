package org.lifeform.format.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.io.FileErrors;

/**
 * The patterns that come with the product: the classic five, and the files that {@code index.txt} lists, named without
 * extension. The five are here because opening a resource would take life1 past twice the time of an empty program.
 */
public final class Bundled {
    private static final String FOLDER = "/org/lifeform/patterns/";

    private static final List<String> CLASSIC_NAMES = List.of("block", "beehive", "traffic", "glider", "methusalah");

    private Bundled() {}

    public static List<String> names() {
        return Stream.concat(CLASSIC_NAMES.stream(), index().stream().map(Bundled::nameOf))
                .toList();
    }

    public static @Nullable InputStream open(String typed) {
        String name = typed.equalsIgnoreCase("methuselah") ? "methusalah" : typed;
        String classic = classic(name.toLowerCase(Locale.ROOT));
        if (classic != null) {
            return new ByteArrayInputStream(classic.getBytes(StandardCharsets.UTF_8));
        }
        return index().stream()
                .filter(file -> nameOf(file).equalsIgnoreCase(name))
                .findAny()
                .map(Bundled::resource)
                .orElse(null);
    }

    private static @Nullable String classic(String name) {
        return switch (name) {
            case "block" -> "#N Block\n#C The commonest still life.\n4\n1 1\n1 2\n2 1\n2 2\n";
            case "beehive" -> "#N Beehive\n#C A still life of six cells.\n6\n1 2\n1 3\n2 1\n2 4\n3 2\n3 3\n";
            case "traffic" -> "#N Blinker\n#C The smallest oscillator, of period 2.\n3\n2 1\n2 2\n2 3\n";
            case "glider" -> """
                #N Glider
                #O Richard K. Guy
                #C The smallest spaceship: one cell diagonally in 4 generations.
                5
                1 2
                2 3
                3 1
                3 2
                3 3
                """;
            case "methusalah" -> """
                #N R-pentomino
                #O John Conway
                #C Five cells that take 1103 generations to settle.
                5
                19 45
                19 46
                20 44
                20 45
                21 45
                """;
            default -> null;
        };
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
