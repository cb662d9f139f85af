package org.lifeform.format.internal;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.Format;
import org.lifeform.format.InputFormat;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.text.SafeText;

/** Collects the cells, position, rule and comments that a reader finds. {@link Placement} makes a pattern of them. */
public final class ParsedFile {
    /** What the file's coordinates mean on a board. */
    public enum Origin {
        /** Coordinates count from the board's top-left cell. */
        CORNER,
        /** Coordinates count from the middle of the board, as in Golly. */
        MIDDLE,
        /** The file gives no position, so its cells are centred on the board. */
        NONE
    }

    /** A line of the file with its number. */
    public record Line(long number, String text) {}

    public final Notes notes = new Notes();
    public Cells cells = new SparseCells.Builder(1).build();
    public Board board = Board.PLANE;
    public Origin origin = Origin.NONE;
    public BigInteger x = BigInteger.ZERO;
    public BigInteger y = BigInteger.ZERO;
    public BigInteger generation = BigInteger.ZERO;
    public long width;
    public long height;

    /** The format of the file that was read, or null if Lifeform cannot write that kind of file. */
    public @Nullable Format format;

    /** Whether the file draws its dead cells too, so that the size of the drawing can be used as the board's size. */
    public boolean isPicture;

    /** Whether a line such as {@code #Life 1.06} has named the format. Another such line starts a second pattern. */
    boolean isAnnounced;

    /** The warnings so far. They are passed to the user only if the whole file is read without an error. */
    public final List<String> warnings = new ArrayList<>();

    final List<String> losses = new ArrayList<>();
    public final RuleResolver rules;

    private final TextSource source;
    private final Overrides overrides;
    private long linesHeld;
    private long charactersHeld;

    ParsedFile(TextSource source, Overrides overrides, RuleSearch tables) {
        this.source = source;
        this.overrides = overrides;
        this.rules = new RuleResolver(source, this, overrides, tables);
    }

    /** Tells whether the user asked for this input format, in which case an ambiguous file is not refused. */
    public boolean isAskedFor(InputFormat format) {
        return overrides.format == format;
    }

    /** Records something in the file that the pattern will not keep, so that saving over the file is refused. */
    public void noteLoss(String what) {
        if (!losses.contains(what)) {
            losses.add(what);
        }
    }

    /** Reads a line of text such as a comment, and joins on any "lifeform-more:" lines that continue it. */
    public Line readLine() throws IOException {
        long number = source.line();
        String continued = (source.peek() == '!' ? "!" : "#C ") + Headers.CONTINUED;
        StringBuilder text = new StringBuilder();
        do {
            String part = source.readLine();
            text.append(part);
            // The Notes class enforces the real limit on comments later. This looser check only keeps memory bounded.
            charactersHeld += part.length();
            Notes.checkSize(++linesHeld / 2, charactersHeld / 2);
        } while (source.skipToNextLineAfter(continued));
        return new Line(number, text.toString());
    }

    /** Records a {@code #} line as the pattern's name, its author, a comment, or part of a rule's definition. */
    public void addHashLine(Line line) {
        if (line.text.matches("(?i)#(Life ?1\\.0[56]|MCell \\d\\S*) *") && isAnnounced) {
            throw source.errorAt(line.number, "a second pattern follows the first: save each in a file of its own");
        }
        if (!rules.takeDefinition(line, "#C ")) {
            notes.addHashLine(line.text);
        }
    }

    /** Records a title or a comment from a list or a picture. In those formats such a line may also name the rule. */
    public void addRemark(Line line) {
        String text = line.text.strip();
        if (rules.takeDefinition(line, "!") || rules.takeRemark(line)) {
            return;
        }
        if (text.startsWith("#")) {
            addHashLine(new Line(line.number, text));
        } else if (text.startsWith("!")) {
            notes.addLabelled(text.substring(1));
        } else if (!text.isEmpty()) {
            // A spreadsheet pads a title with empty fields, and may quote it.
            notes.addComment(StringUtils.strip(text, ",;\t \""));
        }
    }

    /** Records the rule that a line names, with any board suffix. If several lines do, the last one wins. */
    public void nameRule(long number, String text) {
        rules.name(new Line(number, SafeText.line(text.strip())));
    }

    /** Returns the file's own rule. After the first call, no later line may change the rule or the board. */
    public Rule rule() {
        return rules.own();
    }

    public void checkState(long state) {
        if (state >= rule().stateCount()) {
            throw new LifeException("a cell is in state " + state + ", but the rule " + rule()
                    + " has only states 0 to " + (rule().stateCount() - 1));
        }
    }

    /** Reads a coordinate or a generation number, which may be too large for a long. */
    public BigInteger bigNumber(Line line, String text, String what, boolean isPosition) {
        if (!isInteger(text) || (!isPosition && text.startsWith("-"))) {
            throw source.errorAt(line.number, "expected " + what + ", found " + SafeText.quote(text));
        }
        int bits = isPosition ? Limits.POSITION_BITS : Limits.NUMBER_BITS;
        BigInteger number = text.length() > bits ? null : new BigInteger(text);
        if (number == null || number.bitLength() > bits) {
            throw source.errorAt(line.number, what + " is past the number limit of 2^" + bits);
        }
        return number;
    }

    public static boolean isInteger(String text) {
        return text.matches("[-+]?[0-9]+");
    }

    /** Tells whether a text is not empty, and is made only of the given characters. */
    public static boolean consistsOf(String text, String characters) {
        return !text.isEmpty() && StringUtils.containsOnly(text, characters);
    }

    /** Splits a line into words at spaces and tabs. */
    public static List<String> words(String text) {
        return List.of(StringUtils.split(text, " \t"));
    }
}
