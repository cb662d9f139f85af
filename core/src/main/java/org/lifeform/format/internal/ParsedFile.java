package org.lifeform.format.internal;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.internal.Limits;
import org.lifeform.internal.SafeText;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.rule.Rule;

/** What a reader has found in a file. {@link Placement} makes a pattern of it. */
public final class ParsedFile {
    /** Starts a comment that holds the definition of a cell type. */
    static final String TYPE_MARK = "#C lifeform-type: ";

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

    private final TextSource source;
    private final Overrides overrides;
    private final List<String> warnings = new ArrayList<>();
    private final List<Line> definitions = new ArrayList<>();
    private @Nullable Line ruleLine;
    private @Nullable Rule rule;

    ParsedFile(TextSource source, Overrides overrides) {
        this.source = source;
        this.overrides = overrides;
    }

    public void warn(String warning) {
        warnings.add(warning);
    }

    List<String> warnings() {
        return warnings;
    }

    /** Reads the rest of a line that is text and not cells. */
    public Line readLine() throws IOException {
        Line line = new Line(source.line(), source.readLine());
        notes.charge(line.text);
        return line;
    }

    /** Takes a {@code #} line that has no meaning in the format itself. */
    public void addHashLine(Line line) {
        if (line.text.startsWith(TYPE_MARK) && rule == null) {
            definitions.add(new Line(line.number, line.text.substring(TYPE_MARK.length())));
        } else {
            notes.addHashLine(line.text);
        }
    }

    /** Notes the rule that a line gives, with any board. A later line wins. */
    public void nameRule(long number, String text) {
        if (rule != null) {
            throw source.errorAt(number, "the rule must come before the cells");
        }
        ruleLine = new Line(number, text.strip());
    }

    /** Warns of a rule that only a comment names, so that it is not taken for Life unnoticed. */
    public void doubtRule(String text) {
        boolean life = text.equalsIgnoreCase(Rule.LIFE.name()) || text.equals("23/3") || text.equalsIgnoreCase("Life");
        if (!life && overrides.rule == null && warnings.isEmpty()) {
            warn("a comment names the rule " + SafeText.quote(text)
                    + ", but this format holds no rule, so it runs as Life unless you choose one");
        }
    }

    /** The rule that the file's states belong to. Asking for it settles it, and the board with it. */
    public Rule rule() {
        if (rule == null) {
            rule = ruleLine == null ? Rule.LIFE : RuleLine.resolve(ruleLine, definitions, this, source, overrides);
        }
        return rule;
    }

    public void checkState(long state) {
        if (state >= rule().stateCount()) {
            throw new LifeException("a cell is in state " + state + ", but the rule " + rule()
                    + " has only states 0 to " + (rule().stateCount() - 1));
        }
    }

    /** Reads a position or a generation, which may pass 64 bits. */
    public BigInteger bigNumber(Line line, String text, String what, boolean signed) {
        if (!isInteger(text) || (!signed && text.startsWith("-"))) {
            throw source.errorAt(line.number, "expected " + what + ", found " + SafeText.quote(text));
        }
        BigInteger number = text.length() > Limits.NUMBER_BITS ? null : new BigInteger(text);
        if (number == null || number.bitLength() > Limits.NUMBER_BITS) {
            throw source.errorAt(line.number, what + " is past the number limit of 2^" + Limits.NUMBER_BITS);
        }
        return number;
    }

    public static boolean isInteger(String text) {
        return Detection.consistsOf(text.substring(text.startsWith("-") || text.startsWith("+") ? 1 : 0), "0123456789");
    }

    /** The parts of a line between its spaces. */
    public static List<String> words(String text) {
        return Stream.of(text.replace('\t', ' ').split(" "))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
