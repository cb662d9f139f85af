package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.RandomStringUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Json;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.console.Progress;
import org.lifeform.cli.option.PatternInputs;
import org.lifeform.cli.option.RuleOptions;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.engine.EngineOptions;
import org.lifeform.format.Format;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.soup.SearchFolder;
import org.lifeform.soup.SoupCensus;
import org.lifeform.soup.SoupDealer;
import org.lifeform.soup.SoupObject;
import org.lifeform.soup.SoupSearch;
import org.lifeform.soup.SoupTally;
import org.lifeform.soup.Symmetry;
import org.lifeform.text.Figures;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs {@code life soups}. The Spark module extends this class to run the soups on a cluster. */
@Command(
        description = {
            "Run random soups until they settle, and count what they leave.",
            "A root and a number give the same soup as in apgsearch. Nothing is sent anywhere."
        },
        footer = {
            "%nExamples:",
            "  life soups -n 100000",
            "  life soups -n 1e7 --rule HighLife --symmetry D8_4 -o found",
            "  life soups --root my_root --show 1234 | life play -"
        })
public class SoupsCommand implements Callable<Integer> {
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(2);

    @Option(
            names = {"-n", "--count"},
            paramLabel = "COUNT",
            description = "How many soups to search: 1000, 1,000, 1e9 or 2^30.")
    private @Nullable BigInteger count;

    @Mixin
    private RuleOptions rules;

    @Option(
            names = "--symmetry",
            paramLabel = "NAME",
            description =
                    "C1 (the default, which has none), C2_1, C4_4, D2_+1, D8_4 and so on; or stdin, to take the soups from standard input.")
    private String symmetry = "C1";

    @Option(
            names = "--root",
            paramLabel = "TEXT",
            description = "The word that soups are made from; without it, one is picked and reported.")
    private @Nullable String root;

    @Option(names = "--first", paramLabel = "NUMBER", description = "The number of the first soup (default: 0).")
    private BigInteger first = BigInteger.ZERO;

    @Option(names = "--threads", paramLabel = "N", description = "The threads to search with (default: all cores).")
    private @Nullable Integer threads;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description =
                    "Write the census there as CSV, a haul and a web page. If the search is stopped, the same command goes on with it.")
    private @Nullable Path output;

    @Option(names = "--json", description = "Print one JSON object instead of a summary.")
    private boolean json;

    @Option(
            names = "--show",
            paramLabel = "NUMBER",
            description = "Print that soup of --root as RLE, instead of searching.")
    private @Nullable BigInteger shown;

    private long nextSave = System.nanoTime();
    private String latestFind = "";

    @Override
    public Integer call() {
        if (shown != null) {
            return show(number(shown));
        }
        if (count == null ? !readsSoups() : count.signum() == 0) {
            throw new WrongUsage("say how many soups to search, such as -n 100000");
        }
        Rule rule = rule();
        SoupSearch search = search(rule, Objects.requireNonNullElseGet(root, SoupsCommand::newRoot));
        long wanted = count == null ? Long.MAX_VALUE : number(count);
        long soups = readsSoups()
                ? Math.min(wanted, Math.max(1, search.recipe().given().size() - number(first)))
                : wanted;
        search.checkRange(number(first), soups);
        if (output == null) {
            return run(search, soups, new SoupTally(), null);
        }
        try (SearchFolder folder = new SearchFolder(output)) {
            if (root == null && !readsSoups()) {
                search = folder.root().map(earlier -> search(rule, earlier)).orElse(search);
            }
            return run(search, soups, folder.begin(search.recipe(), number(first), soups), folder);
        }
    }

    /** Returns the object that shares the soups out among threads. {@code wanted} is --threads, or null. */
    protected SoupDealer dealer(SoupSearch search, @Nullable Integer wanted) {
        int most = Objects.requireNonNullElse(wanted, EngineOptions.defaults().threads());
        return WrongUsage.ifRefused(() -> search.dealer(most));
    }

    private int show(long number) {
        if ((root == null && !readsSoups()) || count != null || output != null || json) {
            throw new WrongUsage("--show needs --root, and takes no -n, -o or --json");
        }
        SoupSearch search = search(rule(), Objects.requireNonNullElse(root, ""));
        Patterns.write(search.soup(number), System.out, Format.RLE, Messages::warn);
        return ExitStatus.DONE;
    }

    private int run(SoupSearch search, long soups, SoupTally total, @Nullable SearchFolder folder) {
        SoupDealer dealer = dealer(search, threads);
        long started = System.nanoTime();
        long before = total.soups();
        if (before > 0 && before < soups) {
            Messages.note("Going on after " + Figures.of(before) + " soups.");
        }
        try (Progress progress = new Progress("soups", BigInteger.valueOf(before), BigInteger.valueOf(soups), true)) {
            try {
                search.run(number(first) + before, soups - before, dealer, progress, tally -> {
                    add(tally, total, folder);
                    progress.report(BigInteger.valueOf(total.soups()), latestFind);
                });
            } finally {
                progress.hide();
                if (folder != null) {
                    folder.saveProgress();
                }
            }
            double seconds = Math.round((System.nanoTime() - started) / 1e6) / 1000.0;
            SoupCensus census = new SoupCensus(search.recipe(), total);
            SoupsSummary summary = new SoupsSummary(search.recipe(), census, total.soups() - before, seconds);
            Path page = folder == null || total.soups() == 0
                    ? null
                    : folder.writeReports(search.recipe(), number(first), census);
            if (json) {
                System.out.print(Json.line(summary.toJson()));
            } else {
                System.out.print(summary.toText(page));
            }
            System.out.flush();
            if (total.soups() < soups) {
                Messages.note("Stopped after " + Figures.of(total.soups()) + " of " + Figures.of(soups) + " soups. "
                        + (folder != null
                                ? "The same command goes on from there."
                                : "The next is --first " + (number(first) + total.soups())
                                        + "; with -o DIR a search can be resumed."));
                return ExitStatus.INTERRUPTED;
            }
            return ExitStatus.DONE;
        }
    }

    private void add(SoupTally tally, SoupTally total, @Nullable SearchFolder folder) {
        for (SoupObject object : tally.objects()) {
            if (!total.has(object.apgcode())) {
                latestFind = "new " + StringUtils.abbreviate(object.name().orElse(object.apgcode()), 20);
            }
        }
        total.add(tally);
        if (folder != null && System.nanoTime() - nextSave >= 0) {
            folder.saveProgress();
            nextSave = System.nanoTime() + BETWEEN_SAVES.toNanos();
        }
    }

    private boolean readsSoups() {
        return symmetry.equals(Symmetry.GIVEN.toString());
    }

    /** Prepares a search of the soups on standard input. To save memory, each stays as text until it is needed. */
    private SoupSearch searchOfInput(Rule rule) {
        refuseIf(root != null, "soups from standard input have no --root");
        List<PatternInputs.Input> inputs = PatternInputs.of("-", rules.tables());
        PatternLoader loader = new PatternLoader(warning -> {})
                .types(rules.types())
                .tables(rules.tables())
                .rule(rules.isGiven() ? rule : null);
        return SoupSearch.of(new AbstractList<>() {
            @Override
            public Pattern get(int number) {
                return inputs.get(number).reader().apply(loader);
            }

            @Override
            public int size() {
                return inputs.size();
            }
        });
    }

    private SoupSearch search(Rule rule, String ofRoot) {
        return readsSoups() ? searchOfInput(rule) : WrongUsage.ifRefused(() -> SoupSearch.of(rule, symmetry, ofRoot));
    }

    private Rule rule() {
        rules.refuseBoth();
        if (!rules.isGiven() && !rules.types().isEmpty()) {
            throw new WrongUsage("choose a type from --types with --cell, such as --cell "
                    + rules.types().get(0));
        }
        refuseIf(rules.board() != null, "soups run on the plane: give --rule without the board after its colon");
        return rules.rule();
    }

    /** Converts a number to a long. One that is too large becomes the largest long, which is refused later. */
    private static long number(BigInteger typed) {
        return typed.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }

    private static String newRoot() {
        return "lf_" + RandomStringUtils.secure().nextAlphanumeric(10);
    }
}
