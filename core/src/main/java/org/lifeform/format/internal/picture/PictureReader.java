package org.lifeform.format.internal.picture;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.InputFormat;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.NumberScanner;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** Reads a pattern drawn as rows of text, as in plaintext and dblife files, with any titles, size and comments. */
public final class PictureReader {
    private static final String ROW = "a row of a picture in two symbols: one of 1 X x O o * # @ true for a live cell,"
            + " and one of 0 . - _ false or a blank for a dead one";
    private static final Pattern DBLIFE_RUN = Pattern.compile("(\\d{1,9})([.O*])");

    private final TextSource source;
    private final ParsedFile parsed;
    private final Deque<ParsedFile.Line> pending;
    private final PictureLayout layout;
    private final PictureGrid drawing;

    /** The lines of text just above and below the picture, which are checked at the end for being mistyped rows. */
    private final List<ParsedFile.Line> neighbours = new ArrayList<>();

    private ParsedFile.@Nullable Line firstNote;
    private boolean isBelowComment;
    private boolean bracketed;
    private long openBrackets;
    private boolean dblife;

    /** The latest non-blank line below the picture if it looks like a row of cells, and otherwise null. */
    private @Nullable PictureRow rowAmongNotes;

    /** The line number of a {@code !Name:} comment below a row, or 0. Any row after it starts a second pattern. */
    private long secondNameLine;

    /** How many JSON lists of lists, such as [[0,1],[1,0]], have been opened. Each is one board. */
    private int matrices;

    private char lastMark;
    private char markBefore;

    private PictureReader(TextSource source, ParsedFile parsed, List<ParsedFile.Line> head, PictureLayout layout) {
        this.source = source;
        this.parsed = parsed;
        this.pending = new ArrayDeque<>(head);
        this.layout = layout;
        this.drawing = layout.drawing;
    }

    public static void read(TextSource source, ParsedFile parsed, List<ParsedFile.Line> head) throws IOException {
        boolean certain = parsed.isAskedFor(InputFormat.PICTURE) || parsed.isAskedFor(InputFormat.PLAINTEXT);
        boolean commented = PictureStart.hasPlaintextComment(head);
        int above = PictureStart.find(head, source.window(), certain);
        PictureLayout layout = new PictureLayout(source, parsed, certain, commented);
        PictureReader reader = new PictureReader(source, parsed, head, layout);
        reader.readLines(above < 0 ? head.size() : above);
        reader.refuseMistypedRows();
        // A plaintext file of only comments is an empty pattern, but any other picture needs a row.
        if (layout.drawing.rows == 0 && (!commented || layout.isSized())) {
            throw source.errorAt(TextSource.WHOLE_FILE, "expected " + ROW + ", found none");
        }
        layout.finish();
    }

    /** Reads a row of Life 1.05, whose first cell is (x, y). */
    public static void readDots(TextSource source, SparseCells.Builder cells, long x, long y) throws IOException {
        String text = source.readLine(Limits.ROW_BYTES);
        PictureRow row = new PictureRow(text);
        if (row.parted || !ParsedFile.consistsOf(row.cells, "." + PictureRow.PLAINTEXT_LIVE)) {
            throw new LifeException("expected a row of . for dead and * for live cells, found " + SafeText.quote(text));
        }
        PictureGrid.draw(row.cells, x, y, cells);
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
        if ((bracketed || drawing.rows == 0) && !isComment(line)) {
            countBrackets(line.text());
        }
        return line;
    }

    private void countBrackets(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            openBrackets += c == '[' ? 1 : c == ']' ? -1 : 0;
            if (c > ' ') {
                matrices += c == '[' && lastMark == '[' && markBefore != '[' ? 1 : 0;
                markBefore = lastMark;
                lastMark = c;
            }
        }
    }

    private LifeException secondBoard(long line) {
        return source.errorAt(line, "a second board follows the first: save each in a file of its own");
    }

    private static boolean isComment(ParsedFile.Line line) {
        return line.text().strip().startsWith("!") || line.text().strip().startsWith("#");
    }

    private void takeTitle(ParsedFile.Line line) {
        boolean comment = line.text().strip().startsWith("!");
        PictureRow row = new PictureRow(comment ? "!" : line.text());
        if (row.marks.isEmpty()) {
            layout.addBlankAbove(row);
            return;
        }
        // In plaintext an empty line is a dead row, even between two comments.
        if (!comment || !isBelowComment) {
            layout.forgetBlanksAbove();
        }
        isBelowComment = comment;
        if (NumberScanner.count(line.text()) == 0) {
            remark(line, !comment);
        } else if (!layout.addNumbers(line)) {
            throw source.errorAt(
                    line.number(), "expected the picture's size or " + ROW + ", found " + SafeText.quote(line.text()));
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
        if (matrices > 1) {
            throw secondBoard(line.number());
        }
        source.skipSpace();
        if (source.peek() == TextSource.END && openBrackets > 0) {
            throw source.errorAt(line.number(), "a bracket is never closed, so the picture is cut short");
        }
        for (String part : PictureRow.splitAtBrackets(text.toString())) {
            ParsedFile.Line piece = new ParsedFile.Line(line.number(), part);
            PictureRow row = new PictureRow(part);
            if (drawing.rows == 0
                    && !(row.isRow() && (layout.certain || row.hasSeveralCells()))
                    && !row.marks.isEmpty()) {
                takeTitle(piece);
            } else {
                take(piece);
            }
        }
    }

    private void take(ParsedFile.Line line) {
        if (line.text().strip().startsWith("!")) {
            secondNameLine = drawing.rows > 0 && line.text().matches("! *Name:.*") ? line.number() : secondNameLine;
            remark(line, false);
            return;
        }
        // The old dblife format starts with a command such as 1k1h@!. Golly ignores it, but counts it as a dead row.
        boolean command = drawing.rows == 0 && PictureStart.isDblife(line.text());
        if (command) {
            dblife = true;
            parsed.noteLoss("its dblife command");
        }
        PictureRow row = new PictureRow(command ? "" : dblife && !isComment(line) ? expanded(line) : line.text());
        if (firstNote != null) {
            takeLaterNote(line, row, firstNote);
        } else if (row.marks.isEmpty()) {
            layout.addBlank(row, line.number());
        } else if (row.goesWith(drawing.live, drawing.dead) && !layout.endsBefore(row)) {
            if (secondNameLine > 0) {
                throw secondBoard(secondNameLine);
            }
            layout.addRow(row, line.number());
        } else {
            boolean otherSymbol = row.isRow() && !row.live.isEmpty() && NumberScanner.count(line.text()) == 0;
            if (!isComment(line) && (drawing.rows == 0 || (otherSymbol && !layout.isComplete()))) {
                throw notARow(line);
            }
            refuseSecondBoard(line, row);
            remark(line, true);
            firstNote = isComment(line) && !drawing.live.equals("#") && !layout.isComplete() ? null : line;
        }
    }

    /**
     * Reads a line below the text that ended the picture. If this line is another row of cells, that text was probably
     * a mistyped row or the title of a second board, so the file is refused.
     */
    private void takeLaterNote(ParsedFile.Line line, PictureRow row, ParsedFile.Line first) {
        boolean sameShape = row.cells.length() == drawing.width || NumberScanner.count(line.text()) == 0;
        if (!layout.isSized() && !row.live.isEmpty() && row.goesWith(drawing.live, drawing.dead) && sameShape) {
            refuseAlikeSymbols(first);
            throw source.errorAt(
                    first.number(),
                    "either a second board follows, which needs a file of its own, or this row is mistyped: expected "
                            + ROW + ", as line " + line.number() + " is one too, found "
                            + SafeText.quote(first.text()));
        }
        refuseSecondBoard(line, row);
        remark(line, false);
    }

    /** Refuses a second board below a sized picture: a row like the first board's, or two rows of equal width. */
    private void refuseSecondBoard(ParsedFile.Line line, PictureRow row) {
        PictureRow previous = rowAmongNotes;
        boolean isRow = row.isRow() && row.cells.length() > 1 && (!isComment(line) || drawing.live.equals("#"));
        boolean isLikeOwn =
                row.cells.length() == drawing.width && !row.live.isEmpty() && row.goesWith(drawing.live, drawing.dead);
        boolean isSecondRow = previous != null
                && previous.cells.length() == row.cells.length()
                && (row.isBits() || NumberScanner.count(line.text()) == 0);
        if (isRow && layout.isSized() && (isLikeOwn || isSecondRow)) {
            throw secondBoard(line.number());
        }
        rowAmongNotes = isRow ? row : row.marks.isEmpty() ? previous : null;
    }

    /** Expands the repeat counts of the dblife format, so that {@code 3.2O} becomes {@code ...OO}. */
    @SuppressWarnings("JdkObsolete") // The Matcher of TeaVM appends only to a StringBuffer.
    private String expanded(ParsedFile.Line line) {
        StringBuffer cells = new StringBuffer();
        Matcher run = DBLIFE_RUN.matcher(line.text());
        while (run.find()) {
            int count = Integer.parseInt(run.group(1));
            if (count > Limits.LINE_BYTES - cells.length()) {
                throw source.errorAt(
                        line.number(), "its counts pass the line length limit of " + Figures.bytes(Limits.LINE_BYTES));
            }
            run.appendReplacement(cells, run.group(2).repeat(count));
        }
        return run.appendTail(cells).toString();
    }

    private void remark(ParsedFile.Line line, boolean couldBeRow) {
        parsed.addRemark(line);
        if (couldBeRow) {
            neighbours.add(line);
        }
    }

    /** Refuses a line that is drawn in two symbols which both mean a live cell, or both a dead one. */
    private void refuseAlikeSymbols(ParsedFile.Line line) {
        String marks = new PictureRow(line.text()).marks + drawing.live + drawing.dead;
        for (String alike : List.of(PictureRow.LIVE, PictureRow.DEAD)) {
            String symbols = PictureRow.present(alike, marks);
            if (symbols.length() == 2 && ParsedFile.consistsOf(marks, symbols)) {
                throw source.errorAt(
                        line.number(),
                        "the picture is drawn in " + symbols.charAt(0) + " and " + symbols.charAt(1)
                                + ", which cannot be told apart, as both usually mean a "
                                + (alike.equals(PictureRow.LIVE) ? "live" : "dead")
                                + " cell. To say which one is live, replace it with *, and the other with a dot");
            }
        }
    }

    private LifeException notARow(ParsedFile.Line line) {
        refuseAlikeSymbols(line);
        return source.errorAt(line.number(), "expected " + ROW + ", found " + SafeText.quote(line.text()));
    }

    private void refuseMistypedRows() {
        for (ParsedFile.Line line : layout.isComplete() ? List.<ParsedFile.Line>of() : neighbours) {
            PictureRow row = new PictureRow(line.text());
            if (drawing.rows == 0 ? !isComment(line) : !isForeign(line, row) && drawing.resembles(row)) {
                throw notARow(line);
            }
        }
    }

    /** Tells whether a line beside the picture is clearly no row: a comment, or an underline in another symbol. */
    private boolean isForeign(ParsedFile.Line line, PictureRow row) {
        if (!isComment(line)) {
            return !drawing.live.isEmpty() && row.isRow() && row.live.isEmpty() && !row.dead.equals(drawing.dead);
        }
        boolean sharesDead = row.isRow() && !row.dead.isEmpty() && row.dead.equals(drawing.dead);
        // A row from a spreadsheet may start with an error such as #N/A, which only looks like a comment.
        boolean sharesFields = row.hasFields() && row.cells.length() == drawing.width && !row.cells.startsWith("#");
        return !drawing.live.isEmpty() && !drawing.live.equals("#") && !sharesDead && !sharesFields;
    }
}
