package org.lifeform.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineKind;
import org.lifeform.internal.Numbers;

/**
 * Reads the plain forms of {@code life run} without picocli, whose reflection takes several times as long as the rest of
 * a short run. It gives up on anything else, mistakes included, so picocli still defines the syntax and the messages.
 */
final class QuickRun {
    private QuickRun() {}

    /** Takes the whole command line, whose first word is {@code run}. Returns null to leave it to picocli. */
    static @Nullable RunCommand parse(String[] words) {
        RunCommand run = new RunCommand();
        Set<String> seen = new HashSet<>();
        try {
            for (int i = 1; i < words.length; i++) {
                String word = words[i];
                if (!seen.add(isOption(word) ? word : "PATTERN")) {
                    return null;
                }
                if (!isOption(word)) {
                    run.source.source = word;
                } else if (word.equals("--json")) {
                    run.json = true;
                } else if (++i == words.length || isOption(words[i]) || !set(run, word, words[i])) {
                    return null;
                }
            }
            return run;
        } catch (LifeException | IllegalArgumentException badValue) {
            return null;
        }
    }

    private static boolean isOption(String word) {
        return word.startsWith("-") && word.length() > 1;
    }

    private static boolean set(RunCommand run, String option, String value) {
        switch (option) {
            case "--random" -> run.source.density = value;
            case "--seed" -> run.source.seed = Long.parseLong(value);
            case "--cell" -> run.source.cell = value;
            case "--rule" -> run.source.ruleText = value;
            case "--size" -> run.source.size = value;
            case "--edges" -> run.source.edges = value;
            case "-g" -> run.length.generations = Numbers.count(value);
            case "--to" -> run.length.last = Numbers.count(value);
            case "--every" -> run.every = Numbers.count(value);
            case "-o" -> run.output = Path.of(value);
            case "--engine" -> run.engine.engine = EngineKind.valueOf(value.toUpperCase(Locale.ROOT));
            case "--threads" -> run.engine.threads = Integer.parseInt(value);
            case "--memory" -> run.engine.memory = value;
            default -> {
                return false;
            }
        }
        return true;
    }
}
