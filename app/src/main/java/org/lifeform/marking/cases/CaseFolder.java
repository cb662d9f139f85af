package org.lifeform.marking.cases;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.format.TypeFiles;
import org.lifeform.internal.AtomicFile;
import org.lifeform.internal.FileErrors;
import org.lifeform.internal.Numbers;
import org.lifeform.internal.SafeText;
import org.lifeform.marking.mistake.Fault;
import org.lifeform.marking.output.Output;
import org.lifeform.pattern.Board;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/**
 * A test set on disk. {@code commands.txt} has a command line for each case and is all that marking goes by; beside it
 * lie each case's input and, for people, its right output.
 */
public final class CaseFolder {
    public static final String COMMANDS = "commands.txt";

    private static final String TYPES = "types.toml";

    /** A case, with the name of the file in which its output is saved. */
    public record Case(String outputName, Exercise exercise) {}

    private CaseFolder() {}

    /** Writes a new test set, and returns the number of cases. It replaces no file that holds something else. */
    public static int write(Path folder, Assignment assignment, Rule rule, long seed, Consumer<String> warnings) {
        CaseMaker maker = new CaseMaker(assignment, rule, seed);
        List<Exercise> exercises = maker.make();
        Map<String, byte[]> files = files(exercises, assignment, rule);
        try {
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw new LifeException(
                        "cannot write the cases into " + SafeText.line(folder.toString()) + ": it is not a folder");
            }
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = folder.resolve(file.getKey());
                boolean isSame = Files.isRegularFile(path)
                        && Files.size(path) == file.getValue().length
                        && Arrays.equals(Files.readAllBytes(path), file.getValue());
                if (Files.exists(path) && !isSame) {
                    throw new LifeException(SafeText.line(path.toString())
                            + " already holds something else, so nothing was written: choose another folder");
                }
            }
            Files.createDirectories(folder);
        } catch (IOException fault) {
            throw FileErrors.cannotWrite(folder.toString(), fault);
        }
        files.forEach((name, bytes) -> AtomicFile.write(folder.resolve(name), out -> out.write(bytes)));
        if (!maker.uncaught().isEmpty()) {
            Fault first = maker.uncaught().get(0);
            warnings.accept("no case was found that shows " + maker.uncaught().size()
                    + " of the possible faults, such as " + first.name() + ": " + first.advice());
        }
        return exercises.size();
    }

    /** The list of commands comes last, so that a set which has one is whole. */
    private static Map<String, byte[]> files(List<Exercise> exercises, Assignment assignment, Rule rule) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        StringBuilder types = new StringBuilder();
        for (CellType type : rule.types()) {
            types.append(CellType.builtIn().contains(type) ? "" : TypeFiles.toToml(type));
        }
        if (!types.isEmpty()) {
            files.put(TYPES, types.toString().getBytes(StandardCharsets.UTF_8));
        }
        StringBuilder commands = new StringBuilder();
        int number = 0;
        for (Exercise exercise : exercises) {
            boolean isText = assignment == Assignment.TEXT;
            String input = "case" + ++number + (isText ? ".init" : ".txt");
            ByteArrayOutputStream list = new ByteArrayOutputStream();
            Patterns.write(exercise.start, list, isText ? Format.SIZED_LIST : Format.COUNTED_LIST, unused -> {});
            files.put(input, list.toByteArray());
            files.put(outputName(input), exercise.rightText().getBytes(StandardCharsets.UTF_8));
            commands.append(
                    isText
                            ? "life play " + input + " --cell " + rule.typeName(0) + " -g " + exercise.generations
                                    + " --ui text" + (types.isEmpty() ? "" : " --types " + TYPES)
                            : assignment + " " + input + " " + exercise.width() + " " + exercise.height() + " "
                                    + exercise.generations);
            commands.append('\n');
        }
        files.put(COMMANDS, commands.toString().getBytes(StandardCharsets.UTF_8));
        return files;
    }

    private static String outputName(String input) {
        int dot = input.lastIndexOf('.');
        return (dot > 0 ? input.substring(0, dot) : input) + ".out";
    }

    /** Reads a test set, to which a teacher may have added lines of the same form. */
    public static List<Case> read(Path folder, Exercise.Course course, Consumer<String> warnings) {
        Path commands = folder.resolve(COMMANDS);
        String name = SafeText.line(commands.toString());
        Output text;
        try (InputStream in = Files.newInputStream(commands)) {
            text = new Output(in, "");
        } catch (IOException fault) {
            throw new LifeException(
                    "cannot read " + name + ": " + FileErrors.reason(fault)
                            + ". --cases takes a folder made by life cases.",
                    fault);
        }
        if (text.isCutShort || text.isBinary) {
            throw new LifeException(name + " is not a list of command lines");
        }
        List<Case> cases = new ArrayList<>();
        for (int index = 0; index < text.lines.size(); index++) {
            String line = text.lines.get(index).strip();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            try {
                Case next = parse(List.of(line.split("\\s+", -1)), folder, course, warnings);
                if (cases.stream().anyMatch(earlier -> earlier.outputName.equals(next.outputName))) {
                    throw new LifeException("an earlier case is also saved as " + SafeText.line(next.outputName)
                            + ": give each its own input file");
                }
                cases.add(next);
            } catch (LifeException mistake) {
                throw new LifeException(name + ", line " + (index + 1) + ": " + mistake.getMessage(), mistake);
            }
        }
        if (cases.isEmpty()) {
            throw new LifeException(name + " lists no cases");
        }
        return cases;
    }

    private static Case parse(List<String> words, Path folder, Exercise.Course course, Consumer<String> warnings) {
        String shape = String.join(" ", words);
        if (shape.matches("life[12]( \\S+){4}")) {
            Assignment assignment = words.get(0).equals("life1") ? Assignment.LIFE1 : Assignment.LIFE2;
            Input input =
                    new Input(beside(folder, words.get(1)), board(words.get(2) + "x" + words.get(3)), null, List.of());
            return new Case(
                    outputName(words.get(1)),
                    input.exercise(assignment, Numbers.count(words.get(4)), course, warnings));
        }
        if (shape.matches("life play \\S+ --cell \\S+ -g \\S+ --ui text( --types \\S+)?")) {
            List<CellType> types = words.contains("--types")
                    ? TypeFiles.read(Path.of(beside(folder, words.get(words.size() - 1))))
                    : List.of();
            Input input = new Input(beside(folder, words.get(2)), null, words.get(4), types);
            return new Case(
                    outputName(words.get(2)),
                    input.exercise(Assignment.TEXT, Numbers.count(words.get(6)), course, warnings));
        }
        throw new LifeException("expected \"life1 FILE WIDTH HEIGHT GENERATIONS\", the same for life2, or"
                + " \"life play FILE --cell TYPE -g GENERATIONS --ui text\"");
    }

    private static String beside(Path folder, String name) {
        if (!name.matches("[\\w-][\\w.-]*")) {
            throw new LifeException(SafeText.quote(name) + " should be the plain name of a file in this folder");
        }
        return folder.resolve(name).toString();
    }

    private static Board board(String size) {
        Numbers.Size sides = Numbers.size(size);
        return Board.withDeadEdges(sides.width(), sides.height());
    }
}
