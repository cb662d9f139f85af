package org.lifeform.format.internal.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.format.internal.ParsedFile;

/** A line of text, split into cells as if it were a row of a picture. {@link #isRow} checks that it really is. */
public final class PictureRow {
    static final String LIVE = "1XxOo*#@";
    static final String DEAD = "0.-_";

    /** Plaintext's symbols for a live cell. These are the only live symbols that one picture may mix. */
    static final String PLAINTEXT_LIVE = "Oo*";

    private static final String FIELD_ENDS = ",;\t";

    /** Matches a line that has nothing but cell symbols, spaces and separators. */
    private static final Pattern PLAIN = Pattern.compile("[1XxOo*#@0._ ,;\t-]*");

    private static final Pattern INVISIBLE = Pattern.compile("[\"'\u2018\u2019\u201c\u201d\\p{Cf}\\x1a]");
    private static final Pattern SPACE = Pattern.compile("\\p{Zs}");
    private static final Pattern ONE = Pattern.compile("(?i)\\b(true|1(?=[.e])(\\.0+)?(e\\+00)?)\\b");
    private static final Pattern ZERO = Pattern.compile("(?i)\\b(false|0(?=[.e])(\\.0+)?(e\\+00)?)\\b");
    private static final Pattern BRACKETS = Pattern.compile("[\\[{]([^\\[\\]{}]*+)[\\]}]|[^\\[\\]{}]++");

    /** The row with one character for each cell. Where separators divide the cells, a longer word becomes "?". */
    final String cells;

    /** The line without its blanks and separators. */
    final String marks;

    /** The distinct symbols for live cells that occur in the row. */
    final String live;

    final String dead;

    /** Whether spaces or separators stand between the cells. */
    final boolean parted;

    private final String text;
    private final boolean isPlain;

    public PictureRow(String line) {
        boolean isTidy = PLAIN.matcher(line).matches() && !line.contains(".0");
        text = isTidy ? line : tidy(line);
        isPlain = isTidy || PLAIN.matcher(text).matches();
        String[] parts = StringUtils.split(text, " " + FIELD_ENDS);
        parted = parts.length > 1;
        marks = String.join("", parts);
        cells = parted ? characterEach(parts) : marks;
        live = present(LIVE, marks);
        dead = present(DEAD, marks);
    }

    /** Removes quotes and invisible characters from a line, and turns true, false, 1.0 and 0.0 into 1 and 0. */
    private static String tidy(String line) {
        String visible = INVISIBLE.matcher(line.replace("\u2026", "...")).replaceAll("");
        String spaced = SPACE.matcher(visible).replaceAll(" ");
        return ZERO.matcher(ONE.matcher(spaced).replaceAll("1")).replaceAll("0");
    }

    private static String characterEach(String[] parts) {
        StringBuilder cells = new StringBuilder(parts.length);
        for (String part : parts) {
            String cell = part.strip();
            cells.append(cell.isEmpty() ? ' ' : cell.length() == 1 ? cell.charAt(0) : '?');
        }
        return cells.toString();
    }

    /** Returns those of the given symbols that occur in the text. */
    static String present(String symbols, String text) {
        StringBuilder found = new StringBuilder();
        for (int i = 0; i < symbols.length(); i++) {
            if (text.indexOf(symbols.charAt(i)) >= 0) {
                found.append(symbols.charAt(i));
            }
        }
        return found.toString();
    }

    /** Tells whether there is at most one dead symbol and one live symbol. O, o and * count as the same live symbol. */
    static boolean areTwoSymbols(String live, String dead) {
        return dead.length() <= 1 && (live.length() <= 1 || ParsedFile.consistsOf(live, PLAINTEXT_LIVE));
    }

    /** Tells whether the line holds only cells, drawn with one live symbol and one dead symbol. */
    boolean isRow() {
        return !marks.isEmpty() && isPlain && areTwoSymbols(live, dead) && (dead.isEmpty() || !cells.contains("?"));
    }

    /** Tells whether the line is three or more 0s and 1s, which is never read as coordinates. */
    public boolean isBits() {
        return cells.length() >= 3 && ParsedFile.consistsOf(cells, "01");
    }

    /** Tells whether this row uses the same live and dead symbols as the rows so far. */
    boolean goesWith(String otherLive, String otherDead) {
        return isRow() && areTwoSymbols(present(LIVE, live + otherLive), present(DEAD, dead + otherDead));
    }

    boolean hasSeveralCells() {
        return parted || hasFields();
    }

    boolean hasFields() {
        return !present(FIELD_ENDS, text).isEmpty();
    }

    /** Returns the row with one character for each cell, where a space or an empty field is a dead cell. */
    String withBlanks() {
        return hasFields() ? characterEach(StringUtils.splitPreserveAllTokens(text, FIELD_ENDS)) : text;
    }

    /** Tells whether a bracket is still open after this line, as in JSON that has each cell on its own line. */
    static boolean leavesBracketOpen(String text, boolean wasOpen) {
        int opened = Math.max(text.lastIndexOf('['), text.lastIndexOf('{'));
        int closed = Math.max(text.lastIndexOf(']'), text.lastIndexOf('}'));
        return opened == closed ? wasOpen : opened > closed;
    }

    /** Splits text into the contents of each innermost pair of brackets, and any words between those pairs. */
    static List<String> splitAtBrackets(String text) {
        List<String> parts = new ArrayList<>();
        for (Matcher part = BRACKETS.matcher(text); part.find(); ) {
            String inside = part.group(1);
            if (inside != null ? !inside.isEmpty() : !StringUtils.containsOnly(part.group(), " " + FIELD_ENDS)) {
                parts.add(inside != null ? inside : part.group());
            }
        }
        return parts;
    }
}
