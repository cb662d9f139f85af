package org.lifeform.cli.option;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.InputFormat;
import org.lifeform.format.PatternLoader;
import org.lifeform.io.AtomicFile;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.Numbers;
import org.lifeform.text.SafeText;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command's PATTERN argument, and the options that override the rule and the board in the pattern's file. */
public final class PatternOptions {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "PATTERN",
            description = "A file, - for standard input, a bundled name (see life patterns) or an apgcode.")
    public @Nullable String source;

    @Option(
            names = "--from",
            paramLabel = "FORMAT",
            description = "How to read PATTERN, if it could be read two ways: pairs, picture or a format.")
    private @Nullable InputFormat reading;

    @Option(names = "--random", paramLabel = "DENSITY", description = "Make a soup of --size instead: 0.3 or 30%%.")
    public @Nullable String density;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The soup's seed; without it, one is picked and reported.")
    private @Nullable Long seed;

    @Mixin
    public RuleOptions rules;

    @Option(
            names = "--size",
            paramLabel = "WIDTHxHEIGHT",
            description = "The board's size. With none here or in the file, the plane is unbounded.")
    private @Nullable String size;

    @Option(
            names = "--edges",
            paramLabel = "EDGES",
            description = "What lies beyond the board's edges: ${COMPLETION-CANDIDATES}.")
    private @Nullable Edges edges;

    @Option(
            names = "--shift",
            paramLabel = "DX,DY",
            description = "Shift a join: 5,0 between top and bottom, or 0,5 between the sides.")
    private @Nullable String shift;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    /** Returns the path of the PATTERN argument, or null if it is not a regular file. */
    public @Nullable Path file() {
        return source != null && !source.equals("-") && new File(source).isFile() ? Path.of(source) : null;
    }

    /** Tells whether saving to a path would overwrite the PATTERN file. Throws if it would overwrite a --types file. */
    public boolean isReplacedBy(Path output) {
        rules.typeFiles.refuseToReplace(output);
        Path input = "-".equals(source) ? Path.of("/dev/stdin") : file();
        return input != null && AtomicFile.replaces(output, input);
    }

    /** Tells whether the user gave a PATTERN, or asked for a random soup. */
    public boolean isGiven() {
        return source != null || density != null;
    }

    /**
     * Reads the PATTERN, or makes the --random soup. Throws if neither was given, or if the -o file would overwrite an
     * input. A command that may overwrite its input uses {@link PatternOutput} instead.
     */
    public Pattern load(Consumer<String> warnings) {
        OptionSpec option = command.findOption("--output");
        Object output = option == null ? null : option.getValue();
        if (output instanceof Path path && isReplacedBy(path)) {
            throw PatternOutput.wouldLose(path, "the pattern in it");
        }
        return loadGiven(warnings).pattern();
    }

    PatternLoader.Loaded loadGiven(Consumer<String> warnings) {
        refuseIf(!isGiven(), "give a PATTERN, such as glider, or --random DENSITY with --size");
        return loadAny(warnings);
    }

    /**
     * Reads the pattern, or returns an empty one if none was given. The result's format is null if options or reading
     * may have changed the pattern, which stops the window from saving over the original file.
     */
    public PatternLoader.Loaded loadOrEmpty(Consumer<String> warnings) {
        PatternLoader.Loaded loaded = loadAny(warnings);
        boolean changed = rules.isGiven() || size != null || edges != null || shift != null;
        return changed || !loaded.losses().isEmpty()
                ? new PatternLoader.Loaded(loaded.pattern(), null, loaded.losses())
                : loaded;
    }

    /** Reads one pattern from a list of inputs, applying the command's options for the rule and the board. */
    public Pattern load(PatternInputs.Input input, Consumer<String> warnings) {
        return loadWith(loader -> new PatternLoader.Loaded(input.reader().apply(loader), null, List.of()), warnings)
                .pattern();
    }

    private PatternLoader.Loaded loadAny(Consumer<String> warnings) {
        return loadWith(loader -> loader.load(Objects.requireNonNull(source)), warnings);
    }

    private PatternLoader.Loaded loadWith(
            Function<PatternLoader, PatternLoader.Loaded> reader, Consumer<String> warnings) {
        checkCombination();
        List<CellType> types = rules.types();
        Board suffix = rules.board();
        Board sized = size != null ? board(size) : suffix;
        Edges joins = edges == null && suffix != null && !suffix.equals(Board.PLANE) ? suffix.edges() : edges;
        PatternLoader.Loaded loaded = source == null
                ? new PatternLoader.Loaded(blankOrSoup(rules.rule(), sized, joins, warnings), null, List.of())
                : reader.apply(rules.loader(warnings).from(reading).size(sized).edges(joins));
        Pattern pattern = loaded.pattern();
        if (joins != null && joins != Edges.DEAD && pattern.board().equals(Board.PLANE)) {
            throw new WrongUsage("--edges " + joins + " needs a size: add --size WIDTHxHEIGHT");
        }
        if (!rules.isGiven()
                && !types.isEmpty()
                && pattern.rule().types().stream().noneMatch(types::contains)) {
            warnings.accept("no type from --types is in use: choose one with --cell, such as --cell " + types.get(0));
        }
        return shift == null
                ? loaded
                : new PatternLoader.Loaded(
                        pattern.withBoard(shifted(pattern.board(), shift)), loaded.format(), loaded.losses());
    }

    private static Board shifted(Board board, String shift) {
        if (!shift.matches("-?[0-9]{1,18},-?[0-9]{1,18}")) {
            throw new WrongUsage("--shift takes two whole numbers, such as 5,0, not " + SafeText.quote(shift));
        }
        return board.shifted(
                Long.parseLong(StringUtils.substringBefore(shift, ",")),
                Long.parseLong(StringUtils.substringAfter(shift, ",")));
    }

    private Pattern blankOrSoup(Rule rule, @Nullable Board sized, @Nullable Edges joins, Consumer<String> warnings) {
        Edges ends = Objects.requireNonNullElse(joins, Edges.DEAD);
        Board board = Objects.requireNonNullElse(sized, Board.PLANE);
        board = board.edges() == ends ? board : board.withEdges(ends);
        return density == null ? Pattern.builder(rule).build().withBoard(board) : soup(density, rule, board, warnings);
    }

    private void checkCombination() {
        rules.refuseBoth();
        refuseIf(source != null && density != null, "give a PATTERN or --random, not both");
        refuseIf(reading != null && source == null, "--from needs a PATTERN to read");
        refuseIf(seed != null && density == null, "--seed needs --random DENSITY");
    }

    /** Returns a board with dead edges for the value of --size, or null if that option was not given. */
    public static @Nullable Board board(@Nullable String size) {
        if (size == null) {
            return null;
        }
        Numbers.Size sides;
        try {
            sides = Numbers.size(size);
        } catch (LifeException e) {
            throw new WrongUsage("--size: " + e.getMessage());
        }
        return Board.withDeadEdges(sides.width(), sides.height());
    }

    private Pattern soup(String typed, Rule rule, Board board, Consumer<String> warnings) {
        String text = typed.strip();
        double chance = text.matches("(\\d+\\.?\\d*|\\.\\d+)([eE]-?\\d+)?%?")
                ? Double.parseDouble(text.replace("%", "")) / (text.endsWith("%") ? 100 : 1)
                : Double.NaN;
        refuseIf(
                !(chance <= 1),
                "--random takes a density from 0 to 1, such as 0.3 or 30%, not " + SafeText.quote(typed));
        refuseIf(!board.isBounded(), "--random needs a size: add --size WIDTHxHEIGHT");
        long chosen = seed == null ? ThreadLocalRandom.current().nextLong(1_000_000_000) : seed;
        if (seed == null) {
            warnings.accept("picked a seed: --seed " + chosen + " makes this soup again");
        }
        return Pattern.random(rule, board, chance, chosen);
    }
}
