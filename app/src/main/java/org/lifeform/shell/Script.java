package org.lifeform.shell;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.IOSupplier;
import org.lifeform.LifeException;
import org.lifeform.io.FileErrors;
import org.lifeform.io.TextStreams;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * A script of Java statements, written as they would be typed into JShell.
 *
 * @param name the script's name in error messages
 */
public record Script(String name, String text) {
    /** The names of the scripts that come with Lifeform. */
    public static final List<String> BUNDLED = List.of("tile", "text", "rewind-gliders", "replace", "gosper-gun");

    /** Opens a file, {@code -} for standard input, or a bundled script. A file hides a bundled script of its name. */
    public static Script open(String fileOrName) {
        if (fileOrName.equals("-")) {
            return read("standard input", () -> System.in);
        }
        if (new File(fileOrName).isFile()) {
            return read(Path.of(fileOrName));
        }
        if (!BUNDLED.contains(fileOrName)) {
            throw new LifeException("there is no file or bundled script named " + SafeText.quote(fileOrName)
                    + ". The bundled scripts are " + Figures.series(BUNDLED, "and") + ".");
        }
        return bundled(fileOrName);
    }

    public static Script bundled(String name) {
        return read(
                name,
                () -> Objects.requireNonNull(
                        Script.class.getResourceAsStream("/org/lifeform/scripts/" + name + ".jsh")));
    }

    public static Script read(Path file) {
        return read(file.toString(), () -> Files.newInputStream(file));
    }

    private static Script read(String name, IOSupplier<InputStream> source) {
        try (InputStream in = TextStreams.asUtf8(source.get())) {
            return new Script(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }
}
