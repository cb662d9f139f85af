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
import org.lifeform.rule.internal.table.RuleFile;
import org.lifeform.text.SafeText;

/** What a reader has found in a file. {@link Placement} makes a pattern of it. */
public final class ParsedFile {
    /** What the file's coordinates mean on a board. */
    public enum Origin {
        /** They count from the board's top-left cell. */
        CORNER,
        /** They count from its middle, as in Golly. */
        MIDDLE,
        /** The file gives no position, so a box of {@link #width} by {@link #height} is centred. */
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

    /** The format that would write the same kind of file, or null if none would. */
    public @Nullable Format format;

    /** Whether the file draws its dead cells too, so that {@link #width} by {@link #height} can serve as a board. */
    public boolean isPicture;

    /** Whether a line such as {@code #Life 1.06} has named the format. Another such line starts a second pattern. */
    boolean isAnnounced;

    final List<String> warnings = new ArrayList<>();
    final List<String> losses = new ArrayList<>();
    final RuleLine ruleLine;

    private final TextSource source;
    private final Overrides overrides;
    private long linesHeld;
    private long charactersHeld;

    ParsedFile(TextSource source, Overrides overrides, RuleSearch tables) {
        this.source = source;
        this.overrides = overrides;
        this.ruleLine = new RuleLine(source, this, overrides, tables);
    }

    /** Tells whether the caller has said that the file is to be read this way, which settles any doubt. */
    public boolean isToldTo(InputFormat format) {
        return overrides.format == format;
    }

    /** Notes something that the file holds and the pattern will not, so that the file is never replaced by it. */
    public void leaveBehind(String what) {
        if (!losses.contains(what)) {
            losses.add(what);
        }
    }

    /** Adds a warning, which the user gets only if the whole file can be read. */
    public void warn(String warning) {
        warnings.add(warning);
    }

    /** Reads the rest of a line that is text and not cells, and the lines over which a writer has continued it. */
    public Line readLine() throws IOException {
        long number = source.line();
        String continued = (source.peek() == '!' ? "!" : "#C ") + Headers.CONTINUED;
        StringBuilder text = new StringBuilder();
        do {
            String part = source.readLine();
            text.append(part);
            // Notes keeps the limit itself. This only bounds memory, with room for tags, headers and definitions.
            charactersHeld += part.length();
            Notes.checkSize(++linesHeld / 2, charactersHeld / 2);
        } while (source.skipToNextLineAfter(continued));
        return new Line(number, text.toString());
    }

    /** Takes a {@code #} line that has no meaning in the format itself. */
    public void addHashLine(Line line) {
        if (line.text.matches("(?i)#(Life ?1\\.0[56]|MCell \\d\\S*) *") && isAnnounced) {
            throw source.errorAt(line.number, "a second pattern follows the first: save each in a file of its own");
        }
        if (!ruleLine.takeDefinition(line, "#C ")) {
            notes.addHashLine(line.text);
        }
    }

    /** Takes a title, a note or a comment of a format that has no header, and so may name its rule in any of them. */
    public void addRemark(Line line) {
        String text = line.text.strip();
        if (ruleLine.takeDefinition(line, "!") || ruleLine.takeRemark(line)) {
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

    /** Notes the rule that a line gives, with any board. A later line wins. */
    public void nameRule(long number, String text) {
        ruleLine.name(new Line(number, SafeText.line(text.strip())));
    }

    /** The rule that the file's states belong to. Asking for it settles it, and the board with it. */
    public Rule rule() {
        return ruleLine.own();
    }

    /** Takes the rule file that the pattern holds, before the rule is settled. */
    public void carry(RuleFile file) {
        ruleLine.carry(file);
    }

    public void checkState(long state) {
        if (state >= rule().stateCount()) {
            throw new LifeException("a cell is in state " + state + ", but the rule " + rule()
                    + " has only states 0 to " + (rule().stateCount() - 1));
        }
    }

    /** Reads a position or a generation, which may pass 64 bits. */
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

    /** Tells whether a text has some of these characters, and no others. */
    public static boolean consistsOf(String text, String characters) {
        return !text.isEmpty() && StringUtils.containsOnly(text, characters);
    }

    /** The parts of a line between its spaces. */
    public static List<String> words(String text) {
        return List.of(StringUtils.split(text, " \t"));
    }
}
