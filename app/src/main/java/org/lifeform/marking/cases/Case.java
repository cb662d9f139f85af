package org.lifeform.marking.cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/**
 * One line of a {@link TestSet}.
 *
 * @param outputName the file in which its output is saved
 * @param line its command line
 * @param files what it reads: its pattern, which may be a bundled one and so not exist, and any file of types
 */
public record Case(String outputName, String line, List<Path> files, Exercise exercise) {
    private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{(file|width|height|generations|type)}");

    /** A command with this case's values in its placeholders, or if it has none, with the line's arguments added. */
    public String command(String template) {
        Matcher placeholder = PLACEHOLDER.matcher(template);
        if (!placeholder.find()) {
            return template.strip() + line.replaceFirst("life[12]|life play", "");
        }
        return placeholder.replaceAll(found -> switch (found.group(1)) {
            case "file" -> String.valueOf(files.get(0).getFileName());
            case "width" -> Integer.toString(exercise.width());
            case "height" -> Integer.toString(exercise.height());
            case "generations" -> Integer.toString(exercise.generations);
            default -> exercise.rule().typeName(0);
        });
    }

    /** Gives a program its input, in place of any file of the same name. A bundled pattern becomes a list. */
    public void copyInputsTo(Path folder) throws IOException {
        for (Path file : files) {
            Path copy = folder.resolve(String.valueOf(file.getFileName()));
            FileUtils.deleteQuietly(copy.toFile());
            if (Files.isRegularFile(file)) {
                Files.copy(file, copy);
            } else {
                Files.writeString(copy, exercise.list(exercise.start));
            }
        }
    }
}
