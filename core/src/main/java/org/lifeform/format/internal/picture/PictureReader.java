package org.lifeform.format.internal.picture;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.Reading;
import org.lifeform.format.internal.text.NumberScanner;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.internal.Limits;
import org.lifeform.internal.Memory;
import org.lifeform.internal.SafeText;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;

/** Reads a picture: titles, perhaps a size, rows of cells in two symbols, and notes. Plaintext and dblife are pictures. */
public final class PictureReader {
    private static final String ROW = "a row of a picture in two symbols: one of 1 X x O o * # @ true for a live cell,"
            + " and one of 0 . - _ false or a blank for a dead one";
    private static final Pattern DBLIFE_RUN = Pattern.compile("(\\d{1,9})([.O*])");

    private final TextSource source;
    private final ParsedFile parsed;
    private final Deque<ParsedFile.Line> pending;
    private final boolean certain;
    private final boolean commented;
    private final Drawing drawing = new Drawing();
    private final List<Long> size = new ArrayList<>();

    /** The text next to the rows, which must not turn out to be a mistyped row. */
    private final List<ParsedFile.Line> neighbours = new ArrayList<>();

    private long sizeLine;
    private long firstLine;
    private long gapLine;
    private ParsedFile.@Nullable Line firstNote;
    private boolean hasPassedComment;
    private boolean bracketed;
    private long openBrackets;
    private boolean dblife;
    private boolean allNumbers = true;

    /** The blank lines just above the first row, and those of them that are not empty. */
    private long blanksAbove;

    private long paddedAbove;

    /** Lines from the first row on: all so far, up to the last row, and up to the last that is not empty. */
    private long lines;

    private long height;
    private long paddedHeight;

    private PictureReader(TextSource source, ParsedFile parsed, List<ParsedFile.Line> head) {
        this.source = source;
        this.parsed = parsed;
        this.pending = new ArrayDeque<>(head);
        this.certain = parsed.isToldTo(Reading.PICTURE) || parsed.isToldTo(Reading.PLAINTEXT);
        this.commented = PictureStart.hasPlaintextComment(head);
    }

    public static void read(TextSource source, ParsedFile parsed, List<ParsedFile.Line> head) throws IOException {
        PictureReader reader = new PictureReader(source, parsed, head);
        int above = PictureStart.find(head, source.window(), reader.certain);
        reader.readLines(above < 0 ? head.size() : above);
        reader.finish();
    }

    /** Reads a row of Life 1.05, whose first cell is (x, y). */
    public static void readDots(TextSource source, SparseCells.Builder cells, long x, long y) throws IOException {
        String text = source.readLine(Limits.ROW_BYTES);
        PictureRow row = new PictureRow(text);
        if (row.parted || !ParsedFile.consistsOf(row.cells, "." + PictureRow.PLAINTEXT_LIVE)) {
            throw new LifeException("expected a row of . for dead and * for live cells, found " + SafeText.quote(text));
        }
        Drawing.draw(row.cells, x, y, cells);
    }

    private void readLines(int above) throws IOException {
        for (long index = 0; !pending.isEmpty() || source.peek() != TextSource.END; index++) {
            ParsedFile.Line line = next();
            if (index < above) {
                takeTitle(line);
            } else if (firstNote == null
                    && (bracketed || drawing.rows == 0)
                    && !isComment(line)
                    && StringUtils.containsAny(line.text(), "[]{}")) {
                takeBracketed(line);
            } else {
                take(line);
            }
        }
    }

    private ParsedFile.Line next() throws IOException {
        if (!pending.isEmpty()) {
            return pending.remove();
        }
        ParsedFile.Line line = source.peek() == '!'
                ? parsed.readLine()
                : new ParsedFile.Line(source.line(), source.readLine(Limits.ROW_BYTES));
        source.skipLineEnd();
        openBrackets += isComment(line)
                ? 0
                : StringUtils.countMatches(line.text(), '[') - StringUtils.countMatches(line.text(), ']');
        return line;
    }

    private static boolean isComment(ParsedFile.Line line) {
        return line.text().strip().startsWith("!") || line.text().strip().startsWith("#");
    }

    private void takeTitle(ParsedFile.Line line) {
        PictureRow row = new PictureRow(line.text());
        if (row.marks.isEmpty()) {
            blanksAbove++;
            paddedAbove += line.text().isEmpty() ? 0 : 1;
            drawing.widthWithBlanks =
                    Math.max(drawing.widthWithBlanks, row.withBlanks().length());
            return;
        }
        // In plaintext an empty line is a dead row, even between two comments.
        if (!line.text().strip().startsWith("!") || !hasPassedComment) {
            blanksAbove = 0;
            paddedAbove = 0;
        }
        hasPassedComment = line.text().strip().startsWith("!");
        if (NumberScanner.count(line.text()) == 0) {
            remark(line, true);
            return;
        }
        sizeLine = size.isEmpty() ? line.number() : sizeLine;
        for (String number : StringUtils.substringBefore(line.text(), '#').split("[^\\d.+-]+", -1)) {
            if (!number.isEmpty() && (size.size() == 4 || !number.matches("\\+?\\d{1,18}(\\.0{1,2})?"))) {
                throw source.errorAt(
                        line.number(),
                        "expected the picture's size or " + ROW + ", found " + SafeText.quote(line.text()));
            } else if (!number.isEmpty()) {
                size.add(Long.valueOf(StringUtils.substringBefore(number, '.')));
            }
        }
    }

    private void takeBracketed(ParsedFile.Line line) throws IOException {
        StringBuilder text = new StringBuilder(line.text());
        String last = line.text();
        while (PictureRow.leavesBracketOpen(last, true)
                && source.peek() != TextSource.END
                && text.length() < Limits.ROW_BYTES) {
            last = next().text();
            text.append(' ').append(last);
        }
        bracketed = true;
        source.skipSpace();
        if (source.peek() == TextSource.END && openBrackets > 0) {
            throw source.errorAt(line.number(), "a bracket is never closed, so the picture is cut short");
        }
        for (String part : PictureRow.splitAtBrackets(text.toString())) {
            ParsedFile.Line piece = new ParsedFile.Line(line.number(), part);
            PictureRow row = new PictureRow(part);
            if (drawing.rows == 0 && !(row.isRow() && row.hasSeveralCells()) && !row.marks.isEmpty()) {
                takeTitle(piece);
            } else {
                take(piece);
            }
        }
    }

    private void take(ParsedFile.Line line) {
        String text = line.text();
        if (drawing.rows == 0 && !dblife && PictureStart.isDblife(text)) {
            // Golly obeys no command of dblife, but counts its line as a row.
            dblife = true;
            parsed.leaveBehind("its dblife command");
            height = ++lines;
            return;
        }
        PictureRow row = new PictureRow(dblife && !isComment(line) ? expanded(line) : text);
        if (text.strip().startsWith("!")) {
            remark(line, false);
        } else if (firstNote != null) {
            boolean sameShape = row.cells.length() == drawing.width || NumberScanner.count(text) == 0;
            if (size.isEmpty() && !row.live.isEmpty() && row.goesWith(drawing.live, drawing.dead) && sameShape) {
                throw source.errorAt(
                        firstNote.number(),
                        "expected " + ROW + ", as line " + line.number() + " is one too, found "
                                + SafeText.quote(firstNote.text()));
            }
            remark(line, false);
        } else if (row.marks.isEmpty()) {
            lines++;
            paddedHeight = text.isEmpty() ? paddedHeight : lines;
        } else if (row.goesWith(drawing.live, drawing.dead)
                && !(isComplete() && (lines > height || row.cells.length() != drawing.width))) {
            firstLine = drawing.rows == 0 ? line.number() : firstLine;
            gapLine = gapLine == 0 && lines > height ? line.number() - 1 : gapLine;
            allNumbers &=
                    !row.parted && row.cells.length() <= 10 && text.strip().startsWith("1");
            drawing.add(row, line.number(), size.isEmpty() ? lines : drawing.rows, lines);
            height = ++lines;
        } else if (drawing.rows == 0 && !isComment(line)) {
            throw notARow(line);
        } else {
            boolean otherSymbol =
                    row.isRow() && !row.live.isEmpty() && !isComment(line) && NumberScanner.count(text) == 0;
            if (otherSymbol && !isComplete()) {
                throw notARow(line);
            }
            remark(line, !isComplete());
            firstNote = isComment(line) && !drawing.live.equals("#") && !isComplete() ? null : line;
        }
    }

    /** In dblife a count may stand before a cell. */
    private String expanded(ParsedFile.Line line) {
        StringBuilder cells = new StringBuilder();
        Matcher run = DBLIFE_RUN.matcher(line.text());
        while (run.find()) {
            int count = Integer.parseInt(run.group(1));
            if (count > Limits.LINE_BYTES - cells.length()) {
                throw source.errorAt(
                        line.number(),
                        "its counts pass the line length limit of " + Memory.describe(Limits.LINE_BYTES));
            }
            run.appendReplacement(cells, run.group(2).repeat(count));
        }
        return run.appendTail(cells).toString();
    }

    private void remark(ParsedFile.Line line, boolean couldBeRow) {
        parsed.addRemark(line);
        if (couldBeRow && !line.text().strip().startsWith("!")) {
            neighbours.add(line);
        }
    }

    /** Tells whether rows with a dead symbol have filled the size. */
    private boolean isComplete() {
        return !drawing.dead.isEmpty() && agrees();
    }

    private boolean agrees() {
        // A lone 1 may be a row.
        if (size.isEmpty() || size.equals(List.of(1L))) {
            return false;
        }
        long first = size.get(0);
        long second = size.get(Math.min(1, size.size() - 1));
        return (first == drawing.rows && second == drawing.width) || (second == drawing.rows && first == drawing.width);
    }

    private LifeException notARow(ParsedFile.Line line) {
        return source.errorAt(line.number(), "expected " + ROW + ", found " + SafeText.quote(line.text()));
    }

    private void finish() {
        if (drawing.rows == 0 && !(commented && neighbours.isEmpty() && size.isEmpty())) {
            throw neighbours.isEmpty()
                    ? source.errorAt(TextSource.WHOLE_FILE, "expected " + ROW + ", found none")
                    : notARow(neighbours.get(neighbours.size() - 1));
        }
        if (drawing.live.equals("#") && drawing.dead.isEmpty() && drawing.right == 1 && size.isEmpty() && !certain) {
            throw source.errorAt(firstLine, "this could be an empty comment or a live cell: draw live cells with O")
                    .advising(Reading.PICTURE.advice());
        }
        boolean spaced = drawing.isSpacedAndFull() && (size.isEmpty() ? drawing.live.equals("1") : agrees());
        boolean byBlanks = drawing.dead.isEmpty() && !spaced;
        // A size that the rows fill shows that none was taken for a title or a note.
        if (size.isEmpty() || byBlanks || !agrees()) {
            refuseMistypedRows();
        }
        if (drawing.live.length() > 1 && !drawing.dead.equals(".")) {
            throw source.errorAt(
                    firstLine,
                    "the picture has the live symbols " + drawing.live
                            + " and one of them could be meant as dead: write each dead cell as a dot");
        }
        parsed.isPicture = drawing.rows > 0;
        parsed.cells = (byBlanks ? drawing.byBlanks : drawing.bySymbols).build();
        if (byBlanks) {
            placeByBlanks();
        } else {
            placeBySymbols();
        }
        if (!size.isEmpty()) {
            parsed.board = Board.withDeadEdges(parsed.width, parsed.height);
            parsed.origin = ParsedFile.Origin.CORNER;
        }
        if (size.size() > 2) {
            parsed.leaveBehind("the numbers after its size");
        }
        if (size.isEmpty() && isInPlaintextSymbols() && (commented || drawing.live.equals("O"))) {
            parsed.format = Format.PLAINTEXT;
        }
        Bounds box = parsed.cells.bounds(StateSet.OCCUPIED).orElse(Bounds.of(0, 0, 0, 0));
        if (size.isEmpty()
                && (box.x().add(box.width()).longValue() < parsed.width
                        || box.y().add(box.height()).add(parsed.y).longValue() < parsed.height)) {
            parsed.leaveBehind("the dead cells round the pattern");
        }
    }

    private boolean isInPlaintextSymbols() {
        return !drawing.parted
                && ParsedFile.consistsOf("." + drawing.live + drawing.dead, "." + PictureRow.PLAINTEXT_LIVE);
    }

    private void refuseMistypedRows() {
        for (ParsedFile.Line line : neighbours) {
            PictureRow row = new PictureRow(line.text());
            // A comment or an underline in a symbol that the picture lacks is none of its rows.
            boolean foreign = isComment(line)
                    ? !drawing.live.equals("#")
                            && !(row.isRow() && !row.dead.isEmpty() && row.dead.equals(drawing.dead))
                            && !drawing.live.isEmpty()
                    : row.isRow() && row.live.isEmpty() && !row.dead.equals(drawing.dead);
            if (!foreign && drawing.rows > 0 && drawing.resembles(row)) {
                throw notARow(line);
            }
        }
    }

    private void placeBySymbols() {
        boolean mayBeRagged = size.isEmpty() && !drawing.parted && !drawing.dead.equals("0");
        if (drawing.otherWidthLine > 0 && !mayBeRagged) {
            throw source.errorAt(drawing.otherWidthLine, "this row of the picture is not as long as those above it");
        }
        if (drawing.otherIndentLine > 0 && !drawing.parted) {
            throw source.errorAt(
                    drawing.otherIndentLine,
                    "this row is indented differently from those above, and its spaces could be dead cells: write each dead cell as "
                            + drawing.dead);
        }
        if (!size.isEmpty() && !agrees()) {
            throw disagreement(drawing.rows, drawing.width);
        }
        if (size.isEmpty() && gapLine > 0 && !isInPlaintextSymbols()) {
            throw source.errorAt(
                    gapLine,
                    "this empty line could be a dead row, or part two pictures: fill it with dead cells or remove it");
        }
        refuseDoubtfulNumbers();
        long above = size.isEmpty() && commented ? blanksAbove : 0;
        parsed.y = BigInteger.valueOf(above);
        parsed.width = drawing.width;
        parsed.height = size.isEmpty() ? above + height : drawing.rows;
    }

    private void refuseDoubtfulNumbers() {
        if (allNumbers && !certain && size.isEmpty() && drawing.rows > 0 && drawing.rows < 3) {
            throw source.errorAt(
                            firstLine,
                            "this could be a row of a picture, or the count or size of a list with no cells; for a picture, draw it with O and .")
                    .advising(Reading.PICTURE.advice());
        }
    }

    private void placeByBlanks() {
        if (drawing.mixedLayoutLine > 0) {
            throw source.errorAt(
                    drawing.mixedLayoutLine,
                    "the picture's dead cells are blanks, but its rows are not all packed or all parted by commas or tabs");
        }
        if (drawing.couldBeSpaced() && !certain) {
            throw source.errorAt(
                            firstLine,
                            "every other column of the picture is blank, and could be dead cells or only spacing: write each dead cell as a dot")
                    .advising(Reading.PICTURE.advice());
        }
        refuseDoubtfulNumbers();
        // Where dead rows are spelt out in blanks, an empty line is only a margin.
        boolean padded = paddedAbove > 0 || paddedHeight > 0 || (drawing.isPadded() && !commented);
        long above = padded || (size.isEmpty() && !commented) ? paddedAbove : blanksAbove;
        parsed.y = BigInteger.valueOf(above);
        parsed.width = drawing.widthWithBlanks;
        parsed.height = above + Math.max(height, paddedHeight);
        if (!size.isEmpty()) {
            long longer = Math.max(size.get(0), size.get(Math.min(1, size.size() - 1)));
            long shorter = Math.min(size.get(0), size.get(Math.min(1, size.size() - 1)));
            // Blanks at the ends of rows may have been trimmed, but every row has its line.
            boolean tall = longer <= above + lines && longer >= above + height && shorter >= drawing.right;
            parsed.width = tall ? shorter : longer;
            parsed.height = tall ? longer : shorter;
            if (parsed.height > above + lines || parsed.height < above + height || parsed.width < drawing.right) {
                throw disagreement(above + height, drawing.right);
            }
        }
    }

    private LifeException disagreement(long rows, long columns) {
        return source.errorAt(
                sizeLine,
                "this was taken as the picture's size, "
                        + StringUtils.join(size.subList(0, Math.min(2, size.size())), " by ")
                        + ", but its rows make it " + rows + " high and " + columns + " wide");
    }
}
