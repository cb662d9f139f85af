package org.lifeform.marking.cases;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.TypeFiles;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.output.Output;
import org.lifeform.pattern.Board;
import org.lifeform.rule.CellType;
import org.lifeform.text.Numbers;
import org.lifeform.text.SafeText;

/**
 * A test set on disk. {@code commands.txt} has a command line for each case, and perhaps the course's symbols. Beside it
 * lie each case's input and, for people, its right output.
 */
public record TestSet(Path folder, List<Case> cases) {
    public static final String COMMANDS = "commands.txt";

    private static final Pattern SYMBOLS = Pattern.compile("symbols\\s+'(.+)'");
    private static final Pattern CLASSIC = Pattern.compile("(life[12]) (\\S+) (\\S+) (\\S+) (\\S+)");
    private static final Pattern TEXT =
            Pattern.compile("life play (\\S+)((?: (?:--cell|-g|--size|--types) [\\p{L}\\p{Nd}_.,^+-]+| --ui text)+)");

    /** Reads a set, to which a teacher may have added lines. Symbols in the course win over the set's own. */
    public static TestSet read(Path folder, Exercise.Course course, Consumer<String> warnings) {
        String name = SafeText.line(folder.resolve(COMMANDS).toString());
        List<String> lines = lines(folder.resolve(COMMANDS), name);
        String symbols = lines.stream()
                .map(line -> SYMBOLS.matcher(line.strip()))
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .findFirst()
                .orElse(null);
        Exercise.Course own = new Exercise.Course(symbols, course.boardsOnly());
        TestSet set = new TestSet(folder, new ArrayList<>());
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).strip().replaceAll("\\s+", " ");
            if (line.isEmpty() || line.startsWith("#") || SYMBOLS.matcher(line).matches()) {
                continue;
            }
            try {
                List<String> held = new ArrayList<>();
                Case next = set.parse(line, course.symbols() == null ? own : course, held::add);
                // What is odd about an input is meant, if its right output has been saved.
                if (!set.checkSavedOutput(next, own)) {
                    held.forEach(warnings);
                }
                set.cases.add(next);
            } catch (LifeException mistake) {
                throw new LifeException(name + ", line " + (index + 1) + ": " + mistake.getMessage(), mistake);
            }
        }
        if (set.cases.isEmpty()) {
            throw new LifeException(name + " lists no cases");
        }
        return set;
    }

    private static List<String> lines(Path commands, String name) {
        try (InputStream in = Files.newInputStream(commands)) {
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

    /** Tells whether the case's right output is saved, and refuses one that would not itself pass. */
    private boolean checkSavedOutput(Case one, Exercise.Course own) {
        Path saved = folder.resolve(one.outputName());
        if (!Files.exists(saved)) {
            return false;
        }
        Exercise exercise = one.exercise();
        Marking marking = Marking.of(exercise, saved);
        if (marking.verdict() != Verdict.RIGHT
                && Marking.of(parse(one.line(), own, unused -> {}).exercise(), saved)
                                .verdict()
                        != Verdict.RIGHT) {
            throw new LifeException(
                    one.outputName() + " is not what this line prints (" + marking.summary()
                            + "). Marks go by the line, so delete that file; or for your course's own layout, give --symbols or --boards-only.");
        }
        return true;
    }

    private Case parse(String line, Exercise.Course course, Consumer<String> warnings) {
        Matcher classic = CLASSIC.matcher(line);
        if (classic.matches()) {
            Assignment assignment = classic.group(1).equals("life1") ? Assignment.LIFE1 : Assignment.LIFE2;
            Input input = input(classic.group(2), board(classic.group(3) + "x" + classic.group(4)), null, List.of());
            Exercise exercise = input.exercise(assignment, Numbers.count(classic.group(5)), course, warnings);
            return new Case(outputName(classic.group(2)), line, List.of(file(classic.group(2))), exercise);
        }
        Matcher text = TEXT.matcher(line);
        Map<String, String> options = new HashMap<>();
        if (text.matches()) {
            Pattern.compile("(\\S+) (\\S+)")
                    .matcher(text.group(2))
                    .results()
                    .forEach(pair -> options.put(pair.group(1), pair.group(2)));
        }
        String generations = options.get("-g");
        if (generations == null) {
            throw new LifeException("expected \"life1 FILE WIDTH HEIGHT GENERATIONS\", the same for life2, or"
                    + " \"life play FILE --cell TYPE -g GENERATIONS --ui text\", perhaps with --size or --types");
        }
        List<Path> files = new ArrayList<>(List.of(file(text.group(1))));
        Optional.ofNullable(options.get("--types")).map(this::file).ifPresent(files::add);
        String size = options.get("--size");
        Input input = input(
                text.group(1),
                size == null ? null : board(size),
                options.get("--cell"),
                files.size() > 1 ? TypeFiles.read(files.get(1)) : List.of());
        return new Case(
                outputName(text.group(1)),
                line,
                files,
                input.exercise(Assignment.TEXT, Numbers.count(generations), course, warnings));
    }

    /** Cases that share an input are saved as glider.out, glider-2.out and so on. */
    private String outputName(String input) {
        String stem = input.replaceFirst("\\.[^.]*$", "");
        List<String> taken = cases.stream().map(Case::outputName).toList();
        String name = stem + ".out";
        for (int number = 2; taken.contains(name); number++) {
            name = stem + "-" + number + ".out";
        }
        return name;
    }

    /** A name with no extension and no file is that of a bundled pattern, whatever the working folder holds. */
    private Input input(String name, @Nullable Board size, @Nullable String cell, List<CellType> types) {
        boolean isBundled = !name.contains(".") && !Files.isRegularFile(file(name));
        return new Input(isBundled ? name : file(name).toString(), isBundled, size, cell, types);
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
