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

    /** Returns a sentence for the user about bad input, a lack of memory or a bug. */
    public static String sentence(Throwable fault) {
        if (fault instanceof LifeException) {
            return sentence(String.valueOf(fault.getMessage()));
        }
        return fault instanceof OutOfMemoryError
                ? "That needs more memory than Java has."
                : sentence("Lifeform has a fault: " + fault);
    }

    /** Turns an error message into a sentence, with a capital letter, a full stop and no control characters. */
    public static String sentence(String message) {
        String text = SafeText.line(message).strip();
        int firstSpace = text.indexOf(' ');
        boolean startsWithWord =
                firstSpace > 0 && text.chars().limit(firstSpace).allMatch(Character::isLetter);
        String opened = startsWithWord ? Character.toUpperCase(text.charAt(0)) + text.substring(1) : text;
        return opened.endsWith(".") || opened.endsWith("?") ? opened : opened + ".";
    }

    /** Breaks a text between words, into lines that each pass the test {@code fits}. */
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

    /** Returns a rule's name for the screen: the name of its first cell type, or else its notation. */
    public static String name(Rule rule) {
        return SafeText.line(rule.typeName(0));
    }
}
