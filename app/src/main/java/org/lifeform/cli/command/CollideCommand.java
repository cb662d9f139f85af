package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.analysis.Collision;
import org.lifeform.analysis.Collisions;
import org.lifeform.analysis.CommonObjects;
import org.lifeform.analysis.Identifier;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Json;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.console.Progress;
import org.lifeform.cli.option.EngineFlags;
import org.lifeform.cli.option.RuleOptions;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.engine.EngineOptions;
import org.lifeform.format.Format;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "List every different way in which two objects can meet, and what comes of each.",
            "One must be a spaceship. The other may be a spaceship, a still life or an oscillator."
        },
        footer = {
            "%nExamples:",
            "  life collide glider glider",
            "  life collide glider glider --leaves pond --only",
            "  life collide glider eater --eaten",
            "  life collide glider block --show 3 | life play -"
        })
public final class CollideCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "A", description = "A file, a bundled name or an apgcode. It stays as it is.")
    private String first = "";

    @Parameters(
            index = "1",
            paramLabel = "B",
            description = "The same for the other object, which is tried in every orientation, phase and place.")
    private String second = "";

    @Mixin
    private RuleOptions rules;

    @Option(
            names = "--leaves",
            paramLabel = "OBJECT",
            split = ",",
            description =
                    "List only the collisions that leave this: a name such as pond, an apgcode, or nothing. It may be repeated.")
    private List<String> leaves = List.of();

    @Option(names = "--only", description = "With --leaves: nothing else may be left.")
    private boolean only;

    @Option(names = "--eaten", description = "List only the collisions in which A vanishes and B is unharmed.")
    private boolean eaten;

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            description = "Follow each collision for up to N generations (default: 100,000).")
    private BigInteger limit = BigInteger.valueOf(Identifier.DEFAULT_LIMIT);

    @Option(names = "--show", paramLabel = "NUMBER", description = "Print that collision as RLE, instead of the list.")
    private @Nullable Integer shown;

    @Option(names = "--json", description = "Print one JSON object instead of the list.")
    private boolean json;

    @Mixin
    private EngineFlags engineFlags;

    private record Entry(int number, String rle, Map<String, @Nullable Object> outcome) {}

    @Override
    public Integer call() {
        checkUsage();
        EngineOptions options = engineFlags.options();
        PatternLoader loader = rules.loader(Messages::warn);
        Pattern one = loader.open(first);
        Collisions collisions = Collisions.of(one, second.equals(first) ? one : loader.open(second));
        if (shown == null) {
            return list(collisions, options);
        }
        if (shown < 1 || shown > collisions.size()) {
            throw new LifeException(
                    "there is no collision " + shown + ": they are numbered from 1 to " + collisions.size());
        }
        System.out.print(rle(collisions.run(shown - 1, 0, options, () -> false)));
        return ExitStatus.DONE;
    }

    private void checkUsage() {
        rules.refuseBoth();
        refuseIf(rules.board() != null, "objects collide on the plane: give --rule without the board after its colon");
        refuseIf(only && leaves.isEmpty(), "--only needs --leaves OBJECT");
        refuseIf(shown != null && (json || eaten || !leaves.isEmpty()), "--show takes no --leaves, --eaten or --json");
        List<String> names = Stream.concat(Stream.of(Collision.NOTHING), CommonObjects.NAMES.values().stream())
                .map(name -> name.replace(' ', '-'))
                .sorted()
                .toList();
        for (String object : leaves) {
            if (!names.contains(object.toLowerCase(Locale.ROOT).replace(' ', '-'))
                    && !object.matches("x[spq][0-9]+_[0-9a-z]+")) {
                throw new WrongUsage("--leaves takes the name of a common object, an apgcode or the word nothing, not "
                        + SafeText.quote(object) + "." + Suggestions.didYouMean(object, names));
            }
        }
    }

    private int list(Collisions collisions, EngineOptions options) {
        long generations =
                limit.min(BigInteger.valueOf(Limits.IDENTIFY_GENERATIONS)).longValue();
        String row = "%" + String.valueOf(collisions.size()).length() + "s  %s\n";
        List<Entry> listed = new ArrayList<>();
        try (Progress progress =
                new Progress("collisions", BigInteger.ZERO, BigInteger.valueOf(collisions.size()), true)) {
            int done = 0;
            while (done < collisions.size()) {
                Collision collision = collisions.run(done, generations, options, () -> progress.isCancelled());
                if (progress.isCancelled()) {
                    break;
                }
                progress.report(BigInteger.valueOf(++done), "");
                if (isWanted(collision)) {
                    listed.add(new Entry(done, rle(collision), IdentificationJson.of(collision.outcome())));
                    progress.print(
                            json ? "" : row.formatted(done, collision.outcome().sentence()));
                }
            }
            progress.hide();
            progress.print(json ? Json.line(Map.of("collisions", listed)) : summary(listed, done));
            if (done < collisions.size()) {
                Messages.note(
                        "Stopped after " + Figures.of(done) + " of " + Figures.of(collisions.size()) + " collisions.");
                return ExitStatus.INTERRUPTED;
            }
            return ExitStatus.DONE;
        }
    }

    private boolean isWanted(Collision collision) {
        return (only
                        ? collision.leavesOnly(leaves.toArray(String[]::new))
                        : leaves.stream().allMatch(collision::leaves))
                && (!eaten || collision.isEaten());
    }

    private static String summary(List<Entry> listed, int tried) {
        return (listed.size() == tried ? "" : Figures.of(listed.size()) + " of ") + Figures.counted(tried, "collision")
                + "."
                + (listed.isEmpty()
                        ? ""
                        : " To get one as RLE, give the same objects and --show " + listed.get(0).number + ".")
                + "\n";
    }

    private static String rle(Collision collision) {
        return Patterns.toText(collision.pattern(), Format.RLE, Messages::warn);
    }
}
