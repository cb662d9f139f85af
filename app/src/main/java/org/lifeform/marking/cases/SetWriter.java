package org.lifeform.marking.cases;

import java.io.IOException;
import java.math.BigInteger;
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
import org.lifeform.LifeException;
import org.lifeform.format.TypeFiles;
import org.lifeform.io.AtomicFile;
import org.lifeform.io.FileErrors;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/** Writes a new {@link TestSet}. */
public final class SetWriter {
    private static final String TYPES = "types.toml";

    private SetWriter() {}

    /** Returns the number of cases. It replaces no file that holds something else. */
    public static int write(Path folder, SetPlan plan, long seed, Consumer<String> warnings) {
        Exercise.checkSize(plan.largest(), BigInteger.valueOf(CaseMaker.MANY_GENERATIONS));
        Random random = new Random(seed);
        List<Exercise> exercises = new ArrayList<>();
        for (Rule rule : plan.rules()) {
            exercises.addAll(new CaseMaker(plan, rule, random).make(exercises.isEmpty(), warnings));
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        files(plan, exercises).forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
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

        return exercises.size();
    }

    /** The list of commands comes last, so that a set which has one is whole. */
    private static Map<String, String> files(SetPlan plan, List<Exercise> exercises) {
        Map<String, String> files = new LinkedHashMap<>();
        String types = plan.rules().stream()
                .flatMap(rule -> rule.types().stream())
                .distinct()
                .filter(type -> !CellType.builtIn().contains(type))
                .map(TypeFiles::toToml)
                .collect(Collectors.joining());
        if (!types.isEmpty()) {
            files.put(TYPES, types);
        }
        String symbols = plan.course().symbols();
        StringBuilder commands = new StringBuilder(symbols == null ? "" : "symbols '" + symbols + "'\n");
        int number = 0;
        for (Exercise exercise : exercises) {
            String name = "case" + ++number;
            String input = name + (exercise.isFramed() ? ".txt" : ".init");
            files.put(input, exercise.list(exercise.listed));
            files.put(name + ".out", exercise.rightText());
            commands.append(
                    exercise.isFramed()
                            ? exercise.assignment + " " + input + " " + exercise.width() + " " + exercise.height() + " "
                                    + exercise.generations
                            : "life play " + input + " --cell "
                                    + exercise.rule().typeName(0) + " -g " + exercise.generations + " --ui text"
                                    + (types.isEmpty() ? "" : " --types " + TYPES));
            commands.append('\n');
        }
        files.put(TestSet.COMMANDS, commands.toString());
        return files;
    }
}
