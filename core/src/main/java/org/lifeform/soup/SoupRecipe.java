package org.lifeform.soup;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;
import org.lifeform.text.ShellWords;

/**
 * Everything needed to make the soup that has a given number.
 *
 * @param rule the rule that the soups follow
 * @param symmetry how a soup's 256 random bits are laid out as cells
 * @param root the word that is hashed together with the soup's number to give those bits
 * @param given the patterns to use in place of random soups, or an empty list
 */
public record SoupRecipe(Rule rule, Symmetry symmetry, String root, List<Pattern> given) {
    private static final int LONGEST_ROOT = 200;

    public SoupRecipe {
        // The root must be one ASCII word: reports put it between spaces, and apgsearch must hash the same bytes.
        if (!root.matches("(?!-)[!-~]{1," + LONGEST_ROOT + "}")) {
            throw new LifeException(SafeText.quote(root) + " cannot be a root: use 1 to " + LONGEST_ROOT
                    + " ASCII letters, digits and signs, with no space and no - in front");
        }
    }

    /** @hidden Draws the live cells of a soup. */
    public void forEachCell(long number, Symmetry.Canvas canvas) {
        if (given.isEmpty()) {
            symmetry.draw(digest("SHA-256", root + number), root.startsWith("l_"), canvas);
        } else {
            CellList.of(soup(number)).stream().forEach(cell -> canvas.set((int) cell.x(), (int) cell.y()));
        }
    }

    /** Returns the soup with the given number. */
    public Pattern soup(long number) {
        if (!given.isEmpty()) {
            return given.get((int) number).normalised().withGeneration(BigInteger.ZERO);
        }
        Pattern.Builder cells = Pattern.builder(rule);
        forEachCell(number, (x, y) -> cells.set(x, y, 1));
        return cells.build();
    }

    /** Returns the {@code life soups} command, with the options that select these soups. */
    public String command() {
        return "life soups" + (rule.equals(Rule.LIFE) ? "" : " --rule " + ShellWords.fileName(rule.name()))
                + (symmetry.toString().equals("C1") ? "" : " --symmetry " + symmetry)
                + (given.isEmpty() ? " --root " + ShellWords.fileName(root) : "");
    }

    /** Returns a one-cell RLE file that includes the rule's cell types or table, and so defines the rule completely. */
    public String ruleAsFile() {
        return Patterns.toText(Pattern.builder(rule).set(0, 0, 1).build(), Format.RLE, warning -> {});
    }

    /** @hidden */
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
