package org.lifeform.cli.command;

import java.util.List;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import picocli.CommandLine.Command;

@Command(
        description = "List the bundled patterns. Each name works wherever a PATTERN is taken.",
        footer = {"%nExamples:", "  life patterns", "  life play glider"})
public final class PatternsCommand implements Runnable {
    @Override
    public void run() {
        List<String> names = Patterns.bundledNames();
        int width = names.stream().mapToInt(String::length).max().orElse(0);
        for (String name : names) {
            System.out.print(name + " ".repeat(width + 2 - name.length()) + summary(Patterns.bundled(name)) + "\n");
        }
    }

    private static String summary(Pattern pattern) {
        Rule rule = pattern.rule();
        String text = (rule.equals(Rule.LIFE) ? "" : "[" + rule.typeName(0) + "] ")
                + (pattern.comments().isEmpty()
                        ? pattern.name()
                        : pattern.comments().get(0));
        return pattern.author().isEmpty() ? text : text + " (" + pattern.author() + ")";
    }
}
