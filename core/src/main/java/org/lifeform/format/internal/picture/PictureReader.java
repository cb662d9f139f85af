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

/** Reads a picture: titles, perhaps a size, rows of cells in two symbols, and notes. Plaintext and dblife are pictures. */
public final class PictureReader {
    private static final String ROW = "a row of a picture in two symbols: one of 1 X x O o * # @ true for a live cell,"
            + " and one of 0 . - _ false or a blank for a dead one";
    private static final Pattern DBLIFE_RUN = Pattern.compile("(\\d{1,9})([.O*])");

    private final TextSource source;
    private final ParsedFile parsed;
    private final Deque<ParsedFile.Line> pending;
    private final PictureLayout layout;
    private final Drawing drawing;

    /** The text next to the rows, which must not turn out to be a mistyped row. */
    private final List<ParsedFile.Line> neighbours = new ArrayList<>();

    private ParsedFile.@Nullable Line firstNote;
    private boolean isBelowComment;
    private boolean bracketed;
    private long openBrackets;
    private boolean dblife;

    private PictureReader(TextSource source, ParsedFile parsed, List<ParsedFile.Line> head, PictureLayout layout) {
        this.source = source;
        this.parsed = parsed;
        this.pending = new ArrayDeque<>(head);
        this.layout = layout;
        this.drawing = layout.drawing;
    }

    public static void read(TextSource source, ParsedFile parsed, List<ParsedFile.Line> head) throws IOException {
        boolean certain = parsed.isToldTo(InputFormat.PICTURE) || parsed.isToldTo(InputFormat.PLAINTEXT);
        boolean commented = PictureStart.hasPlaintextComment(head);
        int above = PictureStart.find(head, source.window(), certain);
        PictureLayout layout = new PictureLayout(source, parsed, certain, commented);
        PictureReader reader = new PictureReader(source, parsed, head, layout);
        reader.readLines(above < 0 ? head.size() : above);
        reader.refuseMistypedRows();
        // Only plaintext may have no rows.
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
        if ((bracketed || drawing.rows == 0) && !isComment(line)) {
            openBrackets += StringUtils.countMatches(line.text(), '[') - StringUtils.countMatches(line.text(), ']');
        }
        return line;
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
        if (line.text().strip().startsWith("!")) {
            remark(line, false);
            return;
        }
        // Golly obeys no command of dblife, but counts its line as a row.
        boolean command = drawing.rows == 0 && PictureStart.isDblife(line.text());
        if (command) {
            dblife = true;
            parsed.leaveBehind("its dblife command");
        }
        PictureRow row = new PictureRow(command ? "" : dblife && !isComment(line) ? expanded(line) : line.text());
        if (firstNote != null) {
            takeLaterNote(line, row, firstNote);
        } else if (row.marks.isEmpty()) {
            layout.addBlank(row, line.number());
        } else if (row.goesWith(drawing.live, drawing.dead) && !layout.endsBefore(row)) {
            layout.addRow(row, line.number());
        } else {
            boolean otherSymbol = row.isRow() && !row.live.isEmpty() && NumberScanner.count(line.text()) == 0;
            if (!isComment(line) && (drawing.rows == 0 || (otherSymbol && !layout.isComplete()))) {
                throw notARow(line);
            }
            remark(line, true);
            firstNote = isComment(line) && !drawing.live.equals("#") && !layout.isComplete() ? null : line;
        }
    }

    /** With no size to say where the picture ends, a row among the notes shows that the first note was a faulty row. */
    private void takeLaterNote(ParsedFile.Line line, PictureRow row, ParsedFile.Line first) {
        boolean sameShape = row.cells.length() == drawing.width || NumberScanner.count(line.text()) == 0;
        if (!layout.isSized() && !row.live.isEmpty() && row.goesWith(drawing.live, drawing.dead) && sameShape) {
            throw source.errorAt(
                    first.number(),
                    "expected " + ROW + ", as line " + line.number() + " is one too, found "
                            + SafeText.quote(first.text()));
        }
        remark(line, false);
    }

    /** In dblife a count may stand before a cell. */
    private String expanded(ParsedFile.Line line) {
        StringBuilder cells = new StringBuilder();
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

    private LifeException notARow(ParsedFile.Line line) {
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

    /** Tells whether a line is a comment or an underline in a symbol that the picture lacks. */
    private boolean isForeign(ParsedFile.Line line, PictureRow row) {
        if (!isComment(line)) {
            return row.isRow() && row.live.isEmpty() && !row.dead.equals(drawing.dead);
        }
        boolean sharesDead = row.isRow() && !row.dead.isEmpty() && row.dead.equals(drawing.dead);
        // A spreadsheet's error, such as #N/A, starts its row like a comment.
        boolean sharesFields = row.hasFields() && row.cells.length() == drawing.width && !row.cells.startsWith("#");
        return !drawing.live.isEmpty() && !drawing.live.equals("#") && !sharesDead && !sharesFields;
    }
}
