package org.lifeform.format.internal.list;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.internal.Notes;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.NumberScanner;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.internal.Limits;
import org.lifeform.internal.SafeText;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;

/** Reads the two classic lists of {@code row column} pairs: one starts with their count, the other with a size. */
public final class ListReader {
    private static final String START = "the number of live cells, or the board's rows and columns";
    private static final String PAIR = "a row and a column, as whole numbers";

    /** These look like comments, but each stands where a number should. */
    private static final List<String> SPREADSHEET_ERRORS =
            List.of("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!");

    /**
     * Under a {@code row,column} heading, a first pair could be a size or a cell. It is believed to be a size only if
     * this many cells follow and all are inside it, which is too unlikely of a cell.
     */
    private static final int CELLS_THAT_PROVE_A_SIZE = 10;

    private final TextSource source;
    private final ParsedFile parsed;
    private final NumberScanner numbers;
    private final SparseCells.Builder cells = new SparseCells.Builder(1);

    /** The line of the count or size; 0 until it is read. */
    private long firstLine;

    private long cellsHeadingLine;
    private @Nullable NumberedTitle label;
    private long count;
    private long pairs;

    public ListReader(TextSource source, ParsedFile parsed) {
        this.source = source;
        this.parsed = parsed;
        this.numbers = new NumberScanner(source);
    }

    public void read(List<ParsedFile.Line> header) throws IOException {
        for (ParsedFile.Line line : header) {
            addComment(line);
        }
        boolean oneLine = readFirstLine();
        while (nextNumbers()) {
            if (oneLine) {
                throw source.errorAt(
                        firstLine, "expected " + START + " on a line of their own, found three or more numbers");
            }
            if (pairs == 0 && !numbers.onlyNumbersAhead() && Heading.of(source.peekLine(200), true) != Heading.NONE) {
                readHeading();
            } else {
                readPairs();
            }
        }
        parsed.cells = cells.build();
        parsed.origin = ParsedFile.Origin.CORNER;
        if (!parsed.board.isBounded()) {
            checkCount();
        } else if (cellsHeadingLine > 0) {
            if (pairs < CELLS_THAT_PROVE_A_SIZE) {
                throw barePairs();
            }
            parsed.warn(sizeTaken() + ", though the heading above it says row and column");
        } else if (label != null && label.couldReplace(parsed.board, pairs)) {
            parsed.warn(sizeTaken() + ", and "
                    + SafeText.quote(title(label.line().text())) + " on line "
                    + label.line().number() + " as a title; if that is the count or size, leave only its numbers");
        }
    }

    /** Moves to the next thing that is neither a separator nor a comment, and tells whether there is one. */
    private boolean nextNumbers() throws IOException {
        while (!numbers.hasMore()) {
            if (source.peek() == '#') {
                addComment(parsed.readLine());
            } else if (!source.skipLineEnd()) {
                return false;
            }
        }
        return true;
    }

    private void addComment(ParsedFile.Line line) {
        for (String error : SPREADSHEET_ERRORS) {
            if (line.text().startsWith(error)) {
                throw source.errorAt(line.number(), "expected a number, found the spreadsheet error " + error);
            }
        }
        if (pairs == 0 && Notes.tag(line.text()) == 0 && Heading.of(line.text(), true) == Heading.SWAPPED) {
            throw swapped(line);
        }
        parsed.notes.addHashLine(line.text());
    }

    private void readHeading() throws IOException {
        ParsedFile.Line line = parsed.readLine();
        Heading heading = Heading.of(line.text(), false);
        if (heading == Heading.SWAPPED) {
            throw swapped(line);
        }
        if (heading == Heading.NONE) {
            parsed.notes.addComment(title(line.text()));
            label = label == null ? NumberedTitle.of(line) : label;
        } else {
            cellsHeadingLine = heading == Heading.CELLS && firstLine == 0 ? line.number() : 0;
        }
    }

    /** Without the empty fields that a spreadsheet pads a title with, or the quote whose partner was passed. */
    private static String title(String text) {
        return StringUtils.stripEnd(text, ",;\t \"");
    }

    /** Reads the titles and the first line of numbers, and tells whether that held the whole list. */
    private boolean readFirstLine() throws IOException {
        long titleLine = 0;
        String title = "";
        while (nextNumbers() && !numbers.onlyNumbersAhead()) {
            if (titleLine == 0) {
                titleLine = source.line();
                title = source.peekLine(200);
            }
            readHeading();
        }
        if (source.peek() == TextSource.END) {
            throw titleLine == 0
                    ? source.errorAt(1, "the file is empty; expected " + START)
                    : source.errorAt(
                            titleLine,
                            "this is no pattern format that Lifeform knows; for a list, expected " + START + ", found "
                                    + SafeText.quote(title));
        }
        firstLine = source.line();
        long[] values = new long[4];
        int size = 0;
        while (numbers.hasMore()) {
            if (size == Limits.LINE_BYTES) {
                throw new LifeException("it is past the line length limit of " + Limits.LINE_BYTES
                        + " numbers for a list on one line: put each pair on its own");
            }
            values = size < values.length ? values : Arrays.copyOf(values, 2 * size);
            values[size++] = numbers.next(START);
        }
        if (size % 2 == 1) {
            count = values[0];
        } else if (values[0] < 1 || values[1] < 1) {
            throw cellsHeadingLine > 0
                    ? barePairs()
                    : new LifeException("this line was taken as the size, but a board cannot have "
                            + inWords(values[0], values[1]) + "; expected " + START + " before the cells");
        } else {
            parsed.board = Board.withDeadEdges(values[1], values[0]);
        }
        for (int i = 2 - size % 2; i < size; i += 2) {
            add(values[i], values[i + 1]);
        }
        return size > 2;
    }

    private void readPairs() throws IOException {
        do {
            long row = numbers.next(PAIR);
            if (!numbers.hasMore()) {
                throw new LifeException("half a pair: expected a column after the row " + row);
            }
            add(row, numbers.next("a column, as a whole number"));
        } while (numbers.hasMore());
    }

    private void add(long row, long column) {
        if (!parsed.board.contains(column, row)) {
            throw cellsHeadingLine > 0
                    ? barePairs()
                    : new LifeException("row " + row + ", column " + column + " is outside the board; " + sizeTaken()
                            + ", so expected a row from 0 to " + (parsed.board.height() - 1)
                            + " and a column from 0 to "
                            + (parsed.board.width() - 1));
        }
        cells.set(column, row, 1);
        pairs++;
    }

    private String sizeTaken() {
        return "line " + firstLine + " was taken as the size, " + inWords(parsed.board.height(), parsed.board.width());
    }

    private static String inWords(long rows, long columns) {
        return rows + (rows == 1 ? " row and " : " rows and ") + columns + (columns == 1 ? " column" : " columns");
    }

    private void checkCount() {
        if (count == pairs) {
            return;
        }
        long distinct = parsed.cells.count(StateSet.OCCUPIED).longValue();
        if (count != distinct) {
            throw source.errorAt(
                    firstLine,
                    "the count disagrees with the cells: expected " + count + ", found " + pairs
                            + (distinct == pairs ? "" : " (" + distinct + " of them different)"));
        }
    }

    private LifeException swapped(ParsedFile.Line heading) {
        return source.errorAt(
                heading.number(),
                "the heading " + SafeText.quote(heading.text().strip()) + " puts the column (x) first; expected the row"
                        + " first and then the column, so swap the numbers, or correct the heading");
    }

    private LifeException barePairs() {
        return source.errorAt(
                firstLine,
                "the row and column heading on line " + cellsHeadingLine + " stands over pairs with no count or size;"
                        + " expected " + START + ", above that heading");
    }
}
