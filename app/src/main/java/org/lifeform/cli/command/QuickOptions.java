package org.lifeform.cli.command;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.cli.option.EngineFlags;
import org.lifeform.cli.option.GenerationFlags;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.engine.EngineKind;
import org.lifeform.internal.Numbers;

/**
 * Reads the plain forms of {@code life run} and {@code life identify} without picocli, whose reflection takes several
 * times as long as the rest of a short run. It gives up on anything else, mistakes included, so picocli still defines
 * the syntax and the messages.
 */
public final class QuickOptions {
    private final PatternOptions source;
    private final GenerationFlags length;
    private final EngineFlags engine;

    /** The command, if it is the one that has options of its own. */
    private final @Nullable RunCommand run;

    private boolean json;

    private QuickOptions(PatternOptions source, GenerationFlags length, EngineFlags engine, @Nullable RunCommand run) {
        this.source = source;
        this.length = length;
        this.engine = engine;
        this.run = run;
    }

    /** Takes the whole command line, whose first word is {@code run}. Returns null to leave it to picocli. */
    public static @Nullable RunCommand run(String[] words) {
        RunCommand run = new RunCommand();
        QuickOptions options = new QuickOptions(run.source, run.length, run.engine, run);
        boolean understood = options.read(words);
        run.json = options.json;
        return understood ? run : null;
    }

    /** The same for {@code identify}. */
    public static @Nullable IdentifyCommand identify(String[] words) {
        IdentifyCommand identify = new IdentifyCommand();
        QuickOptions options =
                new QuickOptions(identify.patternOptions, identify.generationFlags, identify.engineFlags, null);
        boolean understood = options.read(words);
        identify.json = options.json;
        return understood ? identify : null;
    }

    private boolean read(String[] words) {
        Set<String> seen = new HashSet<>();
        try {
            for (int i = 1; i < words.length; i++) {
                String word = words[i];
                if (!seen.add(isOption(word) ? word : "PATTERN")) {
                    return false;
                }
                if (!isOption(word)) {
                    source.source = word;
                } else if (word.equals("--json")) {
                    json = true;
                } else if (++i == words.length || isOption(words[i]) || !set(word, words[i])) {
                    return false;
                }
            }
            return true;
        } catch (LifeException | IllegalArgumentException badValue) {
            return false;
        }
    }

    private static boolean isOption(String word) {
        return word.startsWith("-") && word.length() > 1;
    }

    private boolean set(String option, String value) {
        switch (option) {
            case "--random" -> source.density = value;
            case "--seed" -> source.seed = Long.parseLong(value);
            case "--cell" -> source.cell = value;
            case "--rule" -> source.ruleText = value;
            case "--size" -> source.size = value;
            case "--edges" -> source.edges = value;
            case "-g" -> length.generations = Numbers.count(value);
            case "--to" -> length.last = Numbers.count(value);
            case "--engine" -> engine.engine = EngineKind.valueOf(value.toUpperCase(Locale.ROOT));
            case "--threads" -> engine.threads = Integer.parseInt(value);
            case "--memory" -> engine.memory = value;
            default -> {
                return run != null && setOwn(run, option, value);
            }
        }
        return true;
    }

    private static boolean setOwn(RunCommand run, String option, String value) {
        switch (option) {
            case "--every" -> run.every = Numbers.count(value);
            case "-o" -> run.output = Path.of(value);
            default -> {
                return false;
            }
        }
        return true;
    }
}
