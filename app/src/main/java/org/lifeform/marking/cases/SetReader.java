package org.lifeform.marking.cases;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.TypeFiles;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.exercise.Assignment;
import org.lifeform.marking.exercise.Exercise;
import org.lifeform.marking.exercise.ExerciseFile;
import org.lifeform.marking.exercise.Placeholders;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.output.Output;
import org.lifeform.pattern.Board;
import org.lifeform.rule.CellType;
import org.lifeform.text.Numbers;
import org.lifeform.text.SafeText;

/** Reads the cases of a {@link TestSet} from its folder. */
final class SetReader {
    private static final Pattern SYMBOLS = Pattern.compile("symbols\\s+'(.+)'");
    private static final Pattern SIZED =
            Pattern.compile("(life[12]|" + Exercise.OWN + ") ((\\S+) (\\S+) (\\S+) (\\S+))");
    private static final Pattern TEXT =
            Pattern.compile("life play ((\\S+)((?: (?:--cell|-g|--size|--types) [\\p{L}\\p{Nd}_.,^+-]+| --ui text)+))");

    private final Path folder;
    private final @Nullable String givenSymbols;
    private final boolean boardsOnly;
    private final List<Case> cases = new ArrayList<>();

    /** The characters for live and dead cells, from the "symbols" line of {@code commands.txt}; null if it has none. */
    private @Nullable String savedSymbols;

    private @Nullable Exercise ownExercise;

    SetReader(Path folder, @Nullable String givenSymbols, boolean boardsOnly) {
        this.folder = folder;
        this.givenSymbols = givenSymbols;
        this.boardsOnly = boardsOnly;
    }

    List<Case> read(Consumer<String> warnings) {
        String name = SafeText.line(folder.resolve(TestSet.COMMANDS).toString());
        List<String> lines = commandLines(name);
        savedSymbols = lines.stream()
                .map(line -> SYMBOLS.matcher(line.strip()))
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .findFirst()
                .orElse(null);
        if (lines.stream().anyMatch(line -> line.strip().startsWith(Exercise.OWN))) {
            Path types = folder.resolve(TestSet.TYPES);
            ownExercise = ExerciseFile.read(
                    folder.resolve(TestSet.EXERCISE), Files.exists(types) ? TypeFiles.read(types) : List.of());
        }
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).strip().replaceAll("\\s+", " ");
            try {
                if (!line.isEmpty()
                        && !line.startsWith("#")
                        && !SYMBOLS.matcher(line).matches()) {
                    cases.add(parse(line, warnings));
                }
            } catch (LifeException mistake) {
                throw new LifeException(name + ", line " + (index + 1) + ": " + mistake.getMessage(), mistake);
            }
        }
        if (cases.isEmpty()) {
            throw new LifeException(name + " lists no cases");
        }
        return cases;
    }

    private List<String> commandLines(String name) {
        try (InputStream in = Files.newInputStream(folder.resolve(TestSet.COMMANDS))) {
            Output text = new Output(in, "");
            if (text.isCutShort || text.isBinary) {
                throw new LifeException(name + " is not a list of command lines");
            }
            return text.lines;
        } catch (IOException fault) {
            throw new LifeException(
                    "cannot read " + name + ": " + FileErrors.reason(fault)
                            + ". A test set is a folder made by life cases.",
                    fault);
        }
    }

    private Case parse(String line, Consumer<String> warnings) {
        Matcher sized = SIZED.matcher(line);
        if (sized.matches()) {
            Exercise exercise = ownExercise != null && sized.group(1).equals(Exercise.OWN)
                    ? ownExercise
                    : Assignment.valueOf(sized.group(1).toUpperCase(Locale.ROOT))
                            .exercise();
            Map<String, String> options = Map.of("--size", sized.group(4) + "x" + sized.group(5), "-g", sized.group(6));
            return build(line, exercise, sized.group(2), sized.group(3), options, warnings);
        }
        Matcher text = TEXT.matcher(line);
        Map<String, String> options = new HashMap<>();
        if (text.matches()) {
            Pattern.compile("(\\S+) (\\S+)")
                    .matcher(text.group(3))
                    .results()
                    .forEach(pair -> options.put(pair.group(1), pair.group(2)));
        }
        if (!options.containsKey("-g")) {
            throw new LifeException(
                    ownExercise != null
                            ? "expected \"exercise PATTERN WIDTH HEIGHT GENERATIONS\""
                            : "expected \"life1 FILE WIDTH HEIGHT GENERATIONS\", the same for life2, or \"life play FILE"
                                    + " --cell TYPE -g GENERATIONS --ui text\", perhaps with --size or --types");
        }
        return build(line, Assignment.TEXT.exercise(), text.group(1), text.group(2), options, warnings);
    }

    private Case build(
            String line,
            Exercise exercise,
            String arguments,
            String pattern,
            Map<String, String> options,
            Consumer<String> warnings) {
        Map<String, byte[]> files = new HashMap<>();
        String typesName = options.get("--types");
        List<CellType> types = exercise.rules().get(0).types().stream()
                .filter(type -> !CellType.builtIn().contains(type))
                .toList();
        if (typesName != null) {
            types = TypeFiles.read(file(typesName));
            files.put(typesName, bytesOf(typesName));
        }
        String size = options.get("--size");
        // A name is a bundled pattern if it has no extension and the test set's folder has no file of that name.
        boolean isBundled = !pattern.contains(".") && !Files.isRegularFile(file(pattern));
        Input input = new Input(
                isBundled ? pattern : file(pattern).toString(),
                isBundled,
                size == null ? null : board(size),
                options.get("--cell"),
                types);
        String stem = unusedStem(pattern);
        // Warnings about a pattern are dropped if its right output is saved, since the teacher has accepted it.
        Problem saved = input.problem(
                exercise.with(savedSymbols, boardsOnly),
                Numbers.count(options.getOrDefault("-g", "")),
                Files.exists(folder.resolve(stem + ".out")) ? unused -> {} : warnings);
        Problem problem = saved.under(saved.exercise.with(givenSymbols, boardsOnly));
        checkSavedOutput(stem + ".out", problem, saved);
        String inputName = exercise.isOwn() ? stem + TestSet.INPUT_ENDING : pattern;
        Placeholders values = new Placeholders(problem, inputName);
        if (exercise.isOwn()) {
            checkSavedInput(inputName, new Placeholders(saved, inputName).input());
        }
        files.put(
                inputName,
                exercise.isOwn() || isBundled ? values.input().getBytes(StandardCharsets.UTF_8) : bytesOf(pattern));
        return new Case(
                stem + ".out",
                line,
                exercise.isOwn() ? values.command(exercise.arguments()) : arguments,
                inputName,
                files,
                problem);
    }

    /** Throws if a case's .out file is wrong, both with the current --symbols and with the set's own symbols. */
    private void checkSavedOutput(String name, Problem problem, Problem asSaved) {
        Path saved = folder.resolve(name);
        Marking marking = Marking.of(problem, saved);
        if (Files.exists(saved)
                && marking.verdict() != Verdict.RIGHT
                && Marking.of(asSaved, saved).verdict() != Verdict.RIGHT) {
            throw new LifeException(name + " is not what this line prints (" + marking.summary()
                    + "). Marks go by the line, so delete that file; or "
                    + (problem.exercise.isOwn()
                            ? "if you have changed the exercise, make a new set with life cases."
                            : "for your course's own layout, give --symbols or --boards-only."));
        }
    }

    private void checkSavedInput(String name, String input) {
        if (Files.exists(folder.resolve(name))
                && !new String(bytesOf(name), StandardCharsets.UTF_8)
                        .lines()
                        .toList()
                        .equals(input.lines().toList())) {
            throw new LifeException(
                    name + " is not the input that this line gives. Programs are given the line's"
                            + " pattern, so delete that file; or if you have changed the exercise, make a new set with life cases.");
        }
    }

    /** Returns an unused name for a case's files. Cases with the same pattern get glider, glider-2 and so on. */
    private String unusedStem(String pattern) {
        String first = pattern.replaceFirst("\\.[^.]*$", "");
        List<String> taken = cases.stream().map(Case::outputName).toList();
        String stem = first;
        for (int number = 2; taken.contains(stem + ".out"); number++) {
            stem = first + "-" + number;
        }
        return stem;
    }

    private byte[] bytesOf(String name) {
        try {
            return Files.readAllBytes(file(name));
        } catch (IOException fault) {
            throw FileErrors.cannotRead(file(name).toString(), fault);
        }
    }

    private Path file(String name) {
        if (!name.matches("\\w[\\w.-]*")) {
            throw new LifeException(SafeText.quote(name)
                    + " should be the plain name of a file in this folder, or of a bundled pattern");
        }
        return folder.resolve(name);
    }

    private static Board board(String size) {
        Numbers.Size sides = Numbers.size(size);
        return Board.withDeadEdges(sides.width(), sides.height());
    }
}
