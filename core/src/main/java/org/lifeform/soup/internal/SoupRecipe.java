package org.lifeform.soup.internal;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;
import org.lifeform.text.ShellWords;

/** What makes a soup from its number. */
public record SoupRecipe(Rule rule, Symmetry symmetry, String root) {
    private static final int LONGEST_ROOT = 200;

    public SoupRecipe {
        // The root is a word of a line in a haul, and its bytes must be the same to every program.
        if (!root.matches("(?!-)[!-~]{1," + LONGEST_ROOT + "}")) {
            throw new LifeException(SafeText.quote(root) + " cannot be a root: use 1 to " + LONGEST_ROOT
                    + " ASCII letters, digits and signs, with no space and no - in front");
        }
    }

    public void forEachCell(long number, Symmetry.Canvas canvas) {
        symmetry.draw(digest("SHA-256", root + number), root.startsWith("l_"), canvas);
    }

    public Pattern soup(long number) {
        Pattern.Builder cells = Pattern.builder(rule);
        forEachCell(number, (x, y) -> cells.set(x, y, 1));
        return cells.build();
    }

    /** The start of a command line about these soups. */
    public String command() {
        return "life soups" + (rule.equals(Rule.LIFE) ? "" : " --rule " + ShellWords.fileName(rule.name()))
                + (symmetry.toString().equals("C1") ? "" : " --symmetry " + symmetry)
                + " --root " + ShellWords.fileName(root);
    }

    /** The rule as a pattern file, which also defines any cell types or table of its own. */
    public String ruleAsFile() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        Patterns.write(Pattern.builder(rule).set(0, 0, 1).build(), text, Format.RLE, warning -> {});
        return text.toString(StandardCharsets.UTF_8);
    }

    public static String md5(String text) {
        return HexFormat.of().formatHex(digest("MD5", text));
    }

    private static byte[] digest(String algorithm, String text) {
        try {
            return MessageDigest.getInstance(algorithm).digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has " + algorithm, e);
        }
    }
}
