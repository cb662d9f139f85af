package org.lifeform.viewer;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.lifeform.LifeException;
import org.lifeform.internal.SafeText;
import org.lifeform.rule.Rule;

/** Numbers and names as the window and the terminal show them. */
public final class Wording {
    private static final BigInteger TOO_LONG = BigInteger.TEN.pow(15);

    private Wording() {}

    public static String number(long number) {
        return exactly(BigInteger.valueOf(number));
    }

    /** Exact up to 15 digits, and rounded as in {@code 1.57412e21} beyond. */
    public static String number(BigInteger number) {
        return number.abs().compareTo(TOO_LONG) < 0
                ? exactly(number)
                : new BigDecimal(number).round(new MathContext(6)).toString().replace("E+", "e");
    }

    public static String exactly(BigInteger number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String sentence(LifeException refusal) {
        return sentence(String.valueOf(refusal.getMessage()));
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
