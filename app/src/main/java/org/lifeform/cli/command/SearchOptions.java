package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Json;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.console.Progress;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.io.AtomicFile;
import org.lifeform.pattern.Pattern;
import org.lifeform.search.PatternSearch;
import org.lifeform.search.SearchResult;
import org.lifeform.text.SafeText;
import picocli.CommandLine.Option;

/** Holds the options that every kind of {@code life search} takes, and prints or saves the patterns found. */
final class SearchOptions {
    @Option(
            names = {"-n", "--count"},
            paramLabel = "COUNT",
            description = "How many different patterns to find (default: 1).")
    int count = 1;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the first find here, and any others beside it under numbered names.")
    private @Nullable Path output;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Give up after this long. A parent is thinned until then.")
    private @Nullable Double timeout;

    @Option(
            names = "--solver",
            paramLabel = "COMMAND",
            description = "A SAT solver to use instead of the built-in one, such as cadical.")
    private @Nullable String solver;

    @Option(names = "--json", description = "Print the result as one JSON object.")
    boolean json;

    private final List<Pattern> finds = new ArrayList<>();

    /** Runs a search, and returns the exit status. Each pattern is printed or saved as soon as it is found. */
    int run(Function<PatternSearch, SearchResult> question) {
        PatternSearch search = configured();
        Path file = output == null || AtomicFile.isStandardOutput(output) ? null : output;
        if (file != null) {
            WrongUsage.ifRefused(() -> Format.ofFile(file));
            AtomicFile.checkWritable(file);
        }
        try (Progress progress = new Progress("finds", BigInteger.ZERO, BigInteger.valueOf(count), true)) {
            SearchResult result =
                    question.apply(search.cancelledWhen(progress::isCancelled).onFind(pattern -> {
                        finds.add(pattern);
                        progress.report(BigInteger.valueOf(finds.size()), "");
                        String text = file == null
                                ? rle(pattern)
                                : "Saved " + SafeText.line(save(pattern, file).toString()) + ".\n";
                        progress.print(json ? "" : text);
                    }));
            progress.hide();
            if (json) {
                System.out.print(Json.line(new Summary(
                        result.outcome(),
                        finds.stream().map(SearchOptions::rle).toList(),
                        result.gardenOfEden(),
                        result.sentence())));
            } else if (file == null && !finds.isEmpty()) {
                Messages.note(result.sentence());
            } else {
                System.out.print(SafeText.line(result.sentence()) + "\n");
            }
            return progress.isCancelled() ? ExitStatus.INTERRUPTED : ExitStatus.DONE;
        }
    }

    private record Summary(SearchResult.Outcome result, List<String> patterns, boolean gardenOfEden, String sentence) {}

    private PatternSearch configured() {
        refuseIf(count < 1, "-n must be at least 1");
        PatternSearch search = new PatternSearch().count(count);
        if (timeout != null) {
            refuseIf(!(timeout > 0), "--timeout must be more than 0 seconds");
            search.timeout(Duration.ofNanos((long) (1e9 * timeout)));
        }
        return solver == null ? search : search.solver(solver);
    }

    private static String rle(Pattern pattern) {
        return Patterns.toText(pattern, Format.RLE, Messages::warn);
    }

    /** Saves the first pattern found in the -o file, and each later one under a free name such as name-2.rle. */
    private Path save(Pattern pattern, Path named) {
        Path file = named;
        for (int number = 2; finds.size() > 1 && Files.exists(file) && !AtomicFile.isWrittenDirectly(named); number++) {
            file = named.resolveSibling(
                    named.getFileName().toString().replaceFirst("(?i)\\.[^.]*(\\.gz)?$", "-" + number + "$0"));
        }
        try {
            Patterns.write(pattern, file, Messages::warn);
            return file;
        } catch (LifeException failure) {
            Messages.note("This find could not be saved:\n" + rle(pattern));
            throw failure;
        }
    }
}
