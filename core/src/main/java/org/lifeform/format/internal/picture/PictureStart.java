package org.lifeform.format.internal.picture;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.NumberScanner;
import org.lifeform.internal.Lines;

/**
 * Finds the first row of a picture, or decides that the file is a list of coordinates. A decorative line, or a size
 * such as 100, can look like a row. The search therefore starts at the line that is most clearly a row, and works
 * upwards.
 */
public final class PictureStart {
    /** The most digits that a board's size can have. A longer line of 0s and 1s can only be a row of cells. */
    static final int LONGEST_NUMBER = 10;

    /** How many lines below a possible row to search for coordinate pairs, which would make the file a list. */
    private static final int LINES_BELOW = 50;

    /** How clearly a line is a row of a picture, from not at all to certainly. */
    private enum Sign {
        NONE,
        /** A line such as 100, which could be a number as well as a row. */
        NUMBER,
        HASHES,
        ALL_DEAD,
        ALL_LIVE,
        BOTH_SYMBOLS
    }

    private final List<String> lines = new ArrayList<>();
    private final boolean certain;
    private final boolean drawnInOnes;

    private PictureStart(List<ParsedFile.Line> head, String window, boolean certain) {
        head.forEach(line -> lines.add(line.text()));
        lines.addAll(Lines.of(window));
        this.certain = certain;
        this.drawnInOnes = isDrawnInOnes(lines);
    }

    /**
     * Returns how many lines lie above a picture's first row, or -1 if the file looks more like a list. {@code certain}
     * means that the user called the file a picture, so even a line of two digits is a row.
     */
    public static int find(List<ParsedFile.Line> head, String window, boolean certain) {

        PictureStart start = new PictureStart(head, window, certain);
        int first = start.firstRow();
        // A plaintext file may be only comments, with no rows at all.
        return first < 0 && hasPlaintextComment(head) && NumberScanner.count(start.lines.get(head.size())) == 0
                ? head.size()
                : first;
    }

    /** Recognises a picture drawn with 1s and spaces. It looks like numbers, but its lines have different indents. */
    private static boolean isDrawnInOnes(List<String> lines) {
        List<String> numbers = lines.stream()
                .filter(line -> NumberScanner.count(line) > 0)
                .dropWhile(line -> !isOnes(line))
                .limit(LINES_BELOW)
                .toList();
        return numbers.size() >= 3
                && numbers.stream().allMatch(PictureStart::isOnes)
                && numbers.stream().map(line -> line.indexOf('1')).distinct().count() > 1;
    }

    private static boolean isOnes(String line) {
        return ParsedFile.consistsOf(line, "1 \t,;");
    }

    /** Counts the numbers on a line. Returns 0 if the line has any other text, or is a row of a picture. */
    private int numbersIn(String line) {
        int count = NumberScanner.count(line);
        boolean isRow =
                count > 0 && ((drawnInOnes && isOnes(line)) || (line.contains("#") && new PictureRow(line).isRow()));
        return isRow ? 0 : count;
    }

    public static boolean hasPlaintextComment(List<ParsedFile.Line> head) {
        return head.stream().anyMatch(line -> line.text().strip().startsWith("!"));
    }

    /** Tells whether a line is a command in the old dblife pattern format, such as {@code 1k1h@!}. */
    static boolean isDblife(String line) {
        return line.strip().matches("(-?\\d*[hjkl])*+@!");
    }

    private int firstRow() {
        int surest = -1;
        Sign best = Sign.NONE;
        int pairs = 0;
        for (int i = 0; i < lines.size() && pairs < 2 && best != Sign.BOTH_SYMBOLS; i++) {
            if (isDblife(lines.get(i)) || opensBracketedRow(i)) {
                return i;
            }
            Sign sign = sign(lines.get(i));
            // Lines such as 100 could be a size or a row. A size comes first, so the last such line is the likeliest
            // row.
            if (sign.compareTo(best) > 0 || (sign == Sign.NUMBER && best == Sign.NUMBER)) {
                best = sign;
                surest = i;
            }
            pairs += sign == Sign.NONE && numbersIn(lines.get(i)) > 1 ? 1 : 0;
        }
        if (surest < 0) {
            return pairs > 0 ? -1 : firstDrawnInOtherSymbols();
        }
        int first = topOf(surest);
        return !certain && isAboveAList(first, surest, best) ? -1 : first;
    }

    private Sign sign(String line) {
        if (line.startsWith("!")) {
            return Sign.NONE;
        }
        PictureRow row = new PictureRow(line);
        if (!row.isRow()) {
            return Sign.NONE;
        }
        if (numbersIn(line) > 0) {
            if (!row.isBits()) {
                return certain ? Sign.NUMBER : Sign.NONE;
            }
            if (!row.parted && row.cells.startsWith("1") && row.cells.length() <= LONGEST_NUMBER) {
                return Sign.NUMBER;
            }
        }
        if (row.dead.isEmpty() && row.live.equals("#")) {
            return Sign.HASHES;
        }
        return row.live.isEmpty() ? Sign.ALL_DEAD : row.dead.isEmpty() ? Sign.ALL_LIVE : Sign.BOTH_SYMBOLS;
    }

    private boolean opensBracketedRow(int at) {
        String line = lines.get(at);
        if (!StringUtils.containsAny(line, "[{")
                || line.strip().startsWith("#")
                || line.strip().startsWith("!")) {
            return false;
        }
        StringBuilder text = new StringBuilder(line);
        for (int i = at; i + 1 < lines.size() && PictureRow.leavesBracketOpen(lines.get(i), true); i++) {
            text.append(' ').append(lines.get(i + 1));
        }
        // The buffered start of the file may end in the middle of a bracketed row, so a closing bracket is added.
        return PictureRow.splitAtBrackets(text + "]").stream()
                .limit(10)
                .anyMatch(part -> (certain || new PictureRow(part).hasSeveralCells()) && sign(part) != Sign.NONE);
    }

    /** Returns the first row's index, by going up from a known row while the lines use the same symbols. */
    private int topOf(int surest) {
        PictureRow model = new PictureRow(lines.get(surest));
        String live = model.live;
        String dead = model.dead;
        int top = surest;
        for (int i = surest - 1; i >= 0; i--) {
            String line = lines.get(i);
            if (line.strip().startsWith("!")) {
                continue;
            }
            PictureRow row = new PictureRow(line);
            boolean likeModel = row.parted == model.parted && row.cells.length() == model.cells.length();
            boolean isSize = numbersIn(line) > 0 && !(likeModel && (row.isBits() || numbersIn(lines.get(surest)) > 0));
            if (row.goesWith(live, dead) && !isSize) {
                live += row.live;
                dead += row.dead;
                top = i;
            } else if (!row.marks.isEmpty()) {
                break;
            }
        }
        return top;
    }

    /** Tells whether lines that look like a picture are really a banner, comments or numbers at the top of a list. */
    private boolean isAboveAList(int first, int surest, Sign sign) {
        int rows = 0;
        int numbers = 0;
        int pairs = 0;
        for (int i = first; i < Math.min(lines.size(), surest + LINES_BELOW); i++) {
            boolean isRow = i <= surest || sign(lines.get(i)).compareTo(Sign.NUMBER) > 0;
            int count = isRow ? 0 : numbersIn(lines.get(i));
            rows += isRow && numbers == 0 ? 1 : 0;
            numbers += count > 0 ? 1 : 0;
            pairs += count > 1 ? 1 : 0;
        }
        boolean couldBeComment =
                sign == Sign.HASHES || (rows == 1 && lines.get(first).strip().startsWith("#"));
        if (couldBeComment || sign == Sign.NUMBER) {
            return (couldBeComment ? numbers : pairs) > 0;
        }
        boolean sized = lines.subList(0, first).stream().anyMatch(line -> numbersIn(line) > 0);
        return !sized && pairs > 0 && (numbers > 1 || (rows == 1 && sign != Sign.BOTH_SYMBOLS));
    }

    /**
     * Returns the index of the first of two lines that look like rows drawn in unknown symbols, or -1. Treating such a
     * file as a picture gives the user an error that lists the accepted symbols.
     */
    private int firstDrawnInOtherSymbols() {
        for (int i = 0; i + 1 < lines.size(); i++) {
            String row = new PictureRow(lines.get(i)).cells;
            String next = new PictureRow(lines.get(i + 1)).cells;
            if (row.length() >= 3
                    && row.length() == next.length()
                    && !row.startsWith("#")
                    && !row.startsWith("!")
                    && !row.contains("?")
                    && (row + next).chars().distinct().count() <= 3
                    && numbersIn(lines.get(i)) == 0) {
                return i;
            }
        }
        return -1;
    }
}
