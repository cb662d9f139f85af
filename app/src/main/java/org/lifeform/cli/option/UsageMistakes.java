package org.lifeform.cli.option;

import java.util.List;
import java.util.StringJoiner;
import org.lifeform.rule.CellType;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Explains a mistake in the command line, in words for someone who is not a Java programmer. */
public final class UsageMistakes {
    private UsageMistakes() {}

    public static String describe(ParameterException mistake) {
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String message = String.valueOf(mistake.getMessage())
                .replaceAll("is not an? (int|long)$", "is not a whole number in range");
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            message = unmatched.isUnknownOption()
                    ? "unknown option " + SafeText.quote(word) + "."
                            + Suggestions.didYouMean(word.split("=", -1)[0], longNames(command))
                    : "unexpected argument " + SafeText.quote(word) + "."
                            + asOptions(unmatched.getUnmatched(), command);
        }
        return message + "\nSee " + command.qualifiedName() + " --help.";
    }

    /** Suggests options for stray arguments such as {@code Conway Text 12}, which many courses pass by position. */
    private static String asOptions(List<String> words, CommandSpec command) {
        StringJoiner options = new StringJoiner(" ", " Did you mean ", "?").setEmptyValue("");
        for (String word : words) {
            boolean isType = CellType.builtIn().stream().map(CellType::name).anyMatch(word::equalsIgnoreCase);
            String option = isType ? "--cell" : word.matches("(?i)text|terminal|graphic") ? "--ui" : "-g";
            if ((option.equals("-g") && !word.matches("\\d+"))
                    || command.findOption(option) == null
                    || options.toString().contains(option)) {
                return "";
            }
            options.add(option + " " + word);
        }
        return options.toString();
    }

    private static List<String> longNames(CommandSpec command) {
        return command.options().stream().map(OptionSpec::longestName).toList();
    }
}
