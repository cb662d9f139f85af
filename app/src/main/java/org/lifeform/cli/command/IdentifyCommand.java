package org.lifeform.cli.command;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.GrowthKind;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identifier;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Json;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.console.Progress;
import org.lifeform.cli.option.EngineFlags;
import org.lifeform.cli.option.GenerationFlags;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.engine.EngineOptions;
import org.lifeform.pattern.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code life identify}: what a pattern does. */
@Command(
        name = "identify",
        description = {
            "Say what a pattern does: dies out, repeats, travels, settles into ash, or grows as a gun, puffer, rake, wickstretcher or breeder.",
            "It looks 100,000 generations ahead unless -g or --to sets another limit."
        },
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  life identify glider",
            "  life identify acorn --json",
            "  life identify glider --cell Amoeba -g 500"
        })
public final class IdentifyCommand implements Callable<Integer> {
    @Mixin
    PatternOptions patternOptions;

    @Mixin
    GenerationFlags generationFlags;

    @Option(names = "--json", description = "Print one JSON object instead of a sentence.")
    boolean json;

    @Mixin
    EngineFlags engineFlags;

    @Override
    public Integer call() {
        EngineOptions options = engineFlags.options();
        Pattern pattern = patternOptions.load(Messages::warn);
        BigInteger limit = generationFlags
                .from(pattern.generation())
                .orElse(BigInteger.valueOf(Identifier.DEFAULT_LIMIT))
                .min(BigInteger.valueOf(Limits.IDENTIFY_GENERATIONS));
        Identification answer;
        try (Progress progress =
                new Progress("gen", pattern.generation(), pattern.generation().add(limit), false)) {
            answer = Identifier.identify(pattern, limit.longValue(), options, progress);
            if (progress.isCancelled()) {
                return ExitStatus.INTERRUPTED;
            }
        }
        if (json) {
            Json.print(toJson(answer));
        } else {
            System.out.print(answer.report() + "\n");
        }
        return ExitStatus.DONE;
    }

    private static Map<String, @Nullable Object> toJson(Identification answer) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        members.put("kind", answer.kind());
        members.put("period", boxed(answer.period()));
        members.put("dx", boxed(answer.dx()));
        members.put("dy", boxed(answer.dy()));
        members.put("apgcode", answer.apgcode().orElse(null));
        members.put("name", answer.name().orElse(null));
        members.put("settlesAt", answer.settlesAt().orElse(null));
        members.put(
                "finalPopulation",
                answer.settlesAt().isPresent() ? answer.population().orElse(null) : null);
        members.put("census", answer.census().map(Counted::all).orElse(null));
        members.put("growth", boxed(answer.growth()));
        members.put("growsAs", answer.growsAs().map(GrowthKind::toString).orElse(null));
        members.put("emits", answer.emits().map(Counted::all).orElse(null));
        members.put("measures", answer.measures().orElse(null));
        members.put("generation", answer.generation());
        members.put("population", answer.population().orElse(null));
        members.put("sentence", answer.sentence());
        return members;
    }

    private record Counted(
            @Nullable String name,
            long count,
            @Nullable String apgcode,
            Identification.Kind kind,
            long period,
            long population) {
        static List<Counted> all(List<CensusEntry> census) {
            return census.stream().map(Counted::of).toList();
        }

        static Counted of(CensusEntry entry) {
            return new Counted(
                    entry.name().orElse(null),
                    entry.count(),
                    entry.apgcode().orElse(null),
                    entry.kind(),
                    entry.period(),
                    entry.population());
        }
    }

    private static @Nullable Long boxed(OptionalLong value) {
        return value.isPresent() ? value.getAsLong() : null;
    }
}
