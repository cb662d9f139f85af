package org.lifeform.format.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifeform.internal.FileErrors;

/**
 * The patterns that come with the product. The classic five are constants, since opening a resource would slow the
 * start of {@code life1}. The others are the files that {@code index.txt} lists, each named without its extension.
 */
public final class Bundled {
    private static final String FOLDER = "/org/lifeform/patterns/";

    private Bundled() {}

    public static List<String> names() {
        List<String> names = new ArrayList<>(List.of("block", "beehive", "traffic", "glider", "methusalah"));
        for (String file : index()) {
            names.add(nameOf(file));
        }
        return List.copyOf(names);
    }

    static @Nullable InputStream open(String name) {
        String classic = classic(name.toLowerCase(Locale.ROOT));
        if (classic != null) {
            return new ByteArrayInputStream(classic.getBytes(StandardCharsets.UTF_8));
        }
        for (String file : index()) {
            if (nameOf(file).equalsIgnoreCase(name)) {
                return resource(file);
            }
        }
        return null;
    }

    private static @Nullable String classic(String name) {
        return switch (name) {
            case "block" -> "#N Block\n#C The commonest still life.\n4  1 1  1 2  2 1  2 2";
            case "beehive" -> "#N Beehive\n#C A still life of six cells.\n6  1 2  1 3  2 1  2 4  3 2  3 3";
            case "traffic" -> "#N Blinker\n#C The smallest oscillator, of period 2.\n3  2 1  2 2  2 3";
            case "glider" ->
                "#N Glider\n#O Richard K. Guy\n#C The smallest spaceship: one cell diagonally in 4 generations.\n"
                        + "5  1 2  2 3  3 1  3 2  3 3";
            case "methusalah", "methuselah" ->
                "#N R-pentomino\n#O John Conway\n#C Five cells that take 1103 generations to settle.\n"
                        + "5  19 45  19 46  20 44  20 45  21 45";
            default -> null;
        };
    }

    private static String nameOf(String file) {
        return file.substring(0, file.indexOf('.'));
    }

    private static List<String> index() {
        try (InputStream in = resource("index.txt")) {
            List<String> files = new ArrayList<>();
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    files.add(line.strip());
                }
            }
            return files;
        } catch (IOException e) {
            throw FileErrors.cannotRead("the list of bundled patterns", e);
        }
    }

    private static InputStream resource(String file) {
        return Objects.requireNonNull(Bundled.class.getResourceAsStream(FOLDER + file), file);
    }
}
