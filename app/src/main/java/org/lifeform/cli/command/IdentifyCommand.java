package org.lifeform.cli.command;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identifier;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Json;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.console.Progress;
import org.lifeform.cli.option.EngineFlags;
import org.lifeform.cli.option.GenerationFlags;
import org.lifeform.cli.option.PatternInputs;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.engine.EngineOptions;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.SafeText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Say what a pattern does: dies out, repeats, travels, settles into ash, or grows as a gun, puffer, rake, wickstretcher or breeder.",
            "It looks 100,000 generations ahead unless -g or --to sets another limit."
        },
        footer = {
            "%nExamples:",
            "  life identify glider",
            "  life identify acorn --json",
            "  life identify block pulsar lwss",
            "  life identify glider --cell Amoeba -g 500"
        })
public final class IdentifyCommand implements Callable<Integer> {
    @Mixin
    PatternOptions patternOptions;

    @Parameters(index = "1..*", paramLabel = "PATTERN", description = "More patterns. One file may also hold several.")
    List<String> more = List.of();

    @Mixin
    GenerationFlags generationFlags;

    @Option(names = "--json", description = "Print a JSON object for each pattern instead of a sentence.")
    boolean json;

    @Mixin
    EngineFlags engineFlags;

    @Override
    public Integer call() {
        generationFlags.refuseBoth();
        EngineOptions options = engineFlags.options();
        List<PatternInputs.Input> inputs = Stream.concat(Stream.ofNullable(patternOptions.source), more.stream())
                .flatMap(argument -> PatternInputs.of(argument, patternOptions.rules.tables()).stream())
                .toList();
        if (inputs.size() > 1) {
            return identifyAll(inputs, options);
        }
        Pattern pattern = inputs.isEmpty()
                ? patternOptions.load(Messages::warn)
                : patternOptions.load(inputs.get(0), Messages::warn);
        long limit = limit(pattern);
        Identification answer;
        try (Progress progress =
                new Progress("gen", pattern.generation(), pattern.generation().add(BigInteger.valueOf(limit)), false)) {
            answer = Identifier.identify(pattern, limit, options, progress);
            if (progress.isCancelled()) {
                return ExitStatus.INTERRUPTED;
            }
        }
        System.out.print(json ? Json.line(IdentificationJson.of(answer)) : answer.report() + "\n");
        return ExitStatus.DONE;
    }

    private long limit(Pattern pattern) {
        return generationFlags
                .from(pattern.generation())
                .orElse(BigInteger.valueOf(Identifier.DEFAULT_LIMIT))
                .min(BigInteger.valueOf(Limits.IDENTIFY_GENERATIONS))
                .longValue();
    }

    /** Prints each pattern's result as soon as it is known. A pattern that cannot be read does not stop the rest. */
    private int identifyAll(List<PatternInputs.Input> inputs, EngineOptions options) {
        int status = ExitStatus.DONE;
        try (Progress progress = new Progress("patterns", BigInteger.ZERO, BigInteger.valueOf(inputs.size()), false)) {
            for (int i = 0; i < inputs.size(); i++) {
                String name = inputs.get(i).name();
                try {
                    Pattern pattern = patternOptions.load(inputs.get(i), Messages::warn);
                    Identification answer =
                            Identifier.identify(pattern, limit(pattern), options, () -> progress.isCancelled());
                    if (progress.isCancelled()) {
                        return ExitStatus.INTERRUPTED;
                    }
                    progress.print(line(name, IdentificationJson.of(answer), answer.sentence()));
                } catch (LifeException refusal) {
                    String cause = refusal.getMessage() + refusal.advice();
                    progress.print(line(name, Map.of("error", cause), "Not identified."));
                    Messages.error(cause);
                    status = ExitStatus.FAILED;
                }
                progress.report(BigInteger.valueOf(i + 1L), "");
            }
        }
        return status;
    }

    private String line(String name, Map<String, ? extends @Nullable Object> members, String sentence) {
        Map<String, @Nullable Object> named = new LinkedHashMap<>(Map.of("source", name));
        named.putAll(members);
        return json ? Json.line(named) : SafeText.line(name + ": " + sentence) + "\n";
    }
}
