package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.cli.option.RuleOptions;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Run a pattern backwards, or find oscillators and spaceships.",
        subcommands = {SearchCommand.Parent.class, SearchCommand.Oscillator.class, SearchCommand.Spaceship.class},
        footer = {
            "%nExamples:",
            "  life search parent glider",
            "  life search oscillator --period 2 --size 4x4 --cell Amoeba",
            "  life search spaceship --period 4 --move \"1,1\" --size 4x4"
        })
public final class SearchCommand implements Runnable {
    @Override
    public void run() {
        throw new WrongUsage("say what to search for: parent, oscillator or spaceship");
    }

    @Command(
            name = "parent",
            description = "Find a pattern that turns into exactly this one.",
            footer = {
                "%nExamples:",
                "  life search parent glider -g 2",
                "  life search parent name.rle --timeout 60 -o before.rle"
            })
    static final class Parent implements Callable<Integer> {
        @Mixin
        PatternOptions source;

        @Option(
                names = {"-g", "--generations"},
                paramLabel = "N",
                description = "How many generations to go back (default: 1).")
        int generations = 1;

        @Option(
                names = "--margin",
                paramLabel = "N",
                description = "How far beyond the pattern to look (default: N times the rule's range, plus 1).")
        private @Nullable Integer margin;

        @Mixin
        SearchOptions options;

        @Override
        public Integer call() {
            refuseIf(generations < 1, "-g must be at least 1");
            refuseIf(margin != null && margin < 0, "--margin must be at least 0");
            Pattern target = source.load(Messages::warn);
            return options.run(search ->
                    margin == null ? search.parent(target, generations) : search.parent(target, generations, margin));
        }
    }

    /** The options that the searches for oscillators and for spaceships share. */
    static class Periodic {
        @Option(
                names = "--period",
                paramLabel = "P",
                required = true,
                description = "The generations after which it first repeats.")
        int period;

        @Option(
                names = "--size",
                paramLabel = "WIDTHxHEIGHT",
                required = true,
                description = "The rectangle that it stays in for a whole period.")
        String size = "";

        @Option(
                names = "--symmetry",
                paramLabel = "NAME",
                description = "left-right, top-bottom, C2, C4, D2_x, D4_+, D4_x or D8.")
        String symmetry = "C1";

        @Mixin
        RuleOptions rules;

        @Mixin
        SearchOptions options;

        Rule rule() {
            refuseIf(period < 1, "--period must be at least 1");
            rules.refuseBoth();
            refuseIf(
                    !Objects.requireNonNullElse(rules.board(), Board.PLANE).isPlane(),
                    "oscillators and spaceships are sought on the plane, so give --rule without a board");
            return rules.rule();
        }

        Board box() {
            return Objects.requireNonNull(PatternOptions.board(size));
        }
    }

    @Command(
            name = "oscillator",
            description = "Find a pattern that repeats in place.",
            footer = {
                "%nExamples:",
                "  life search oscillator --period 3 --size 8x8",
                "  life search oscillator --period 2 --size 6x6 -n 4"
            })
    static final class Oscillator extends Periodic implements Callable<Integer> {
        @Override
        public Integer call() {
            Rule rule = rule();
            return options.run(
                    search -> search.symmetry(symmetry).oscillator(rule, period, box().width(), box().height()));
        }
    }

    @Command(
            name = "spaceship",
            description = "Find a pattern that repeats in another place.",
            footer = {"%nExample:", "  life search spaceship --period 4 --move \"2,0\" --size 7x5"})
    static final class Spaceship extends Periodic implements Callable<Integer> {
        @Option(
                names = "--move",
                paramLabel = "DX,DY",
                required = true,
                description = "How far it moves right and down in one period.")
        String move = "";

        @Override
        public Integer call() {
            if (!move.matches(" *-?[0-9]{1,9} *, *-?[0-9]{1,9} *")) {
                throw new WrongUsage("--move takes two whole numbers, such as 1,1, not " + SafeText.quote(move));
            }
            int dx = Integer.parseInt(StringUtils.substringBefore(move, ",").strip());
            int dy = Integer.parseInt(StringUtils.substringAfter(move, ",").strip());
            Rule rule = rule();
            return options.run(
                    search -> search.symmetry(symmetry).spaceship(rule, period, dx, dy, box().width(), box().height()));
        }
    }
}
