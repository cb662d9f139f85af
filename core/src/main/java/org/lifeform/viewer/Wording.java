package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.lifeform.LifeException;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/** Messages and names as the window and the terminal show them. */
public final class Wording {
    private Wording() {}

    /** What to say of a refusal, or of a fault. */
    public static String sentence(Throwable fault) {
        if (fault instanceof LifeException) {
            return sentence(String.valueOf(fault.getMessage()));
        }
        return fault instanceof OutOfMemoryError
                ? "That needs more memory than Java has."
                : sentence("Lifeform has a fault: " + fault);
    }

    /** A message, which the command line would put after a colon, as a sentence that is safe to show. */
    public static String sentence(String message) {
        String text = SafeText.line(message).strip();
        int firstSpace = text.indexOf(' ');
        boolean startsWithWord =
                firstSpace > 0 && text.chars().limit(firstSpace).allMatch(Character::isLetter);
        String opened = startsWithWord ? Character.toUpperCase(text.charAt(0)) + text.substring(1) : text;
        return opened.endsWith(".") || opened.endsWith("?") ? opened : opened + ".";
    }

    /** Breaks a text between words into lines that fit. */
    public static List<String> wrapped(String text, Predicate<String> fits) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split(" ", -1)) {
            if (line.isEmpty() || fits.test(line + " " + word)) {
                line = line.isEmpty() ? word : line + " " + word;
            } else {
                lines.add(line);
                line = word;
            }
        }
        lines.add(line);
        return lines;
    }

    /** The cell type that a board starts as, or else the rule's notation. */
    public static String name(Rule rule) {
        return SafeText.line(rule.typeName(0));
    }
}
