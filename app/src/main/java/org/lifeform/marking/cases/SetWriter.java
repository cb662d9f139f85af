package org.lifeform.marking.cases;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.format.TypeFiles;
import org.lifeform.io.AtomicFile;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.exercise.Assignment;
import org.lifeform.marking.exercise.Exercise;
import org.lifeform.marking.exercise.ExerciseFile;
import org.lifeform.marking.exercise.Placeholders;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/** Writes a new {@link TestSet}. */
public final class SetWriter {
    private final Exercise exercise;

    /** Maps the name of each file of the test set to its text, in the order in which the files are written. */
    private final Map<String, String> files = new LinkedHashMap<>();

    private final StringBuilder commands = new StringBuilder();

    /**
     * @param exerciseFile the teacher's file that the exercise was read from, of which the set keeps a copy; or null
     * @param symbols the value of {@code --symbols}, which the set remembers; or null
     */
    public SetWriter(Exercise exercise, @Nullable Path exerciseFile, @Nullable String symbols) {
        this.exercise = exercise.with(symbols, false);
        if (exerciseFile != null) {
            files.put(TestSet.EXERCISE, ExerciseFile.textOf(exerciseFile));
        }
        if (symbols != null) {
            commands.append("symbols '").append(symbols).append("'\n");
        }
        String types = exercise.rules().stream()
                .flatMap(rule -> rule.types().stream())
                .distinct()
                .filter(type -> !CellType.builtIn().contains(type))
                .map(TypeFiles::toToml)
                .collect(Collectors.joining());
        if (!types.isEmpty()) {
            files.put(TestSet.TYPES, types);
        }
    }

    /** Writes the test set, and returns its number of cases. It refuses to replace a file with different contents. */
    public int write(Path folder, long seed, Consumer<String> warnings) {
        exercise.checkSize();
        Random random = new Random(seed);
        List<Problem> problems = new ArrayList<>();
        for (Rule rule : exercise.rules()) {
            problems.addAll(new CaseMaker(exercise, rule, random).make(problems.isEmpty(), warnings));
        }
        for (int index = 0; index < problems.size(); index++) {
            add("case" + (index + 1), problems.get(index));
        }
        // The file commands.txt is written last, so that a test set which has that file is known to be complete.
        files.put(TestSet.COMMANDS, commands.toString());
        try {
            checkNothingIsReplaced(folder);
            Files.createDirectories(folder);
        } catch (IOException fault) {
            throw FileErrors.cannotWrite(folder.toString(), fault);
        }
        files.forEach((name, text) -> AtomicFile.write(folder.resolve(name), text));
        return problems.size();
    }

    private void add(String name, Problem problem) {
        boolean isText = exercise.name().equals(Assignment.TEXT.toString());
        String input = name + (exercise.isOwn() ? TestSet.INPUT_ENDING : isText ? ".init" : ".txt");
        Placeholders values = new Placeholders(problem, input);
        files.put(input, values.input());
        files.put(name + ".out", problem.rightText);
        if (exercise.isOwn()) {
            files.put(name + ".rle", Patterns.toText(problem.start, Format.RLE, unused -> {}));
            commands.append(Exercise.OWN + " " + name + ".rle" + values.command(" {columns} {rows} {generations}"));
        } else if (isText) {
            commands.append("life play " + input + " --cell " + problem.rule().typeName(0) + " -g "
                    + problem.generations + " --ui text"
                    + (files.containsKey(TestSet.TYPES) ? " --types " + TestSet.TYPES : ""));
        } else {
            commands.append(exercise.name() + " " + values.command(exercise.arguments()));
        }
        commands.append('\n');
    }

    private void checkNothingIsReplaced(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new LifeException(
                    "cannot write the cases into " + SafeText.line(folder.toString()) + ": it is not a folder");
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            byte[] bytes = file.getValue().getBytes(StandardCharsets.UTF_8);
            boolean isSame = Files.isRegularFile(path)
                    && Files.size(path) == bytes.length
                    && Arrays.equals(Files.readAllBytes(path), bytes);
            if (Files.exists(path) && !isSame) {
                throw new LifeException(SafeText.line(path.toString())
                        + " already holds something else, so nothing was written: choose another folder");
            }
        }
    }
}
