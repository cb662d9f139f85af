package org.lifeform.format.internal.list;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.AmbiguousFileException;
import org.lifeform.format.Format;
import org.lifeform.format.InputFormat;
import org.lifeform.format.internal.Notes;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.picture.PictureRow;
import org.lifeform.format.internal.text.NumberScanner;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.text.SafeText;

/**
 * Reads a list of live cells as {@code row column} pairs. The numbers before the pairs are called the head. The head is
 * either a count of the cells, or the board's rows and columns. A number of generations and a count may follow the
 * board's size, each on a line of its own.
 */
public final class ListReader {
    private static final String START = "the number of live cells, or the board's rows and columns";
    private static final String PAIR = "a row and a column, as whole numbers";
    private static final String HEADLESS =
            "the list has no head and starts with a cell: put the number of cells on a line above";
    private static final int LONGEST_HEAD = 4;

    /** Errors that a spreadsheet writes in place of a number. They start with #, but must not pass as comments. */
    private static final List<String> SPREADSHEET_ERRORS =
            List.of("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!");

    private final TextSource source;
    private final ParsedFile parsed;
    private final NumberScanner numbers;
    private final ListTitles titles = new ListTitles();
    private final SparseCells.Builder cells = new SparseCells.Builder(1);
    private final List<Long> head = new ArrayList<>();

    /** The lines on which the list's head (the count or the size above the cells) starts and ends. */
    private long firstLine;

    private long lastLine;
    private long pairs;

    /** The line number of text such as {@code ##..#}, which could be a comment or a picture's row; 0 if none. */
    private long hashesLine;

    /** The line number of the first #N or #R line, or 0. Such a line suggests Life 1.06, which has no size line. */
    private long lifeTagLine;

    public ListReader(TextSource source, ParsedFile parsed) {
        this.source = source;
        this.parsed = parsed;
        this.numbers = new NumberScanner(source);
    }

    public void read(List<ParsedFile.Line> header) throws IOException {
        header.forEach(this::addComment);
        readTitles();
        if (!parsed.isAskedFor(InputFormat.PAIRS)) {
            readHead();
        }
        while (nextNumbers()) {
            if (pairs == 0 && numbers.countAhead() == 0 && ListTitles.isHeading(source.peekLine(200))) {
                readTitle();
            } else {
                readPairs();
            }
        }
        parsed.cells = cells.build();
        parsed.origin = ParsedFile.Origin.CORNER;
        checkHead();
        parsed.format = head.size() == 1
                ? Format.COUNTED_LIST
                : head.size() == 2 && lastLine == firstLine ? Format.SIZED_LIST : null;
    }

    /** Skips separators, line ends and comments, and tells whether anything is left in the file. */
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
        if (pairs == 0 && Notes.tag(line.text()) == 0 && ListTitles.isHeading(line.text())) {
            refuseIfSwapped(line);
        }
        if (pairs == 0 && !head.isEmpty() && ParsedFile.consistsOf(line.text(), "#0.-_ \t,;\"'[]{}")) {
            hashesLine = line.number();
        }
        if (head.isEmpty() && lifeTagLine == 0 && "NRr".indexOf(Notes.tag(line.text())) >= 0) {
            lifeTagLine = line.number();
        }
        parsed.addRemark(line);
    }

    private void readTitles() throws IOException {
        boolean hasText = !source.window().isBlank();
        ParsedFile.Line first = null;
        while (nextNumbers() && numbers.countAhead() == 0) {
            if (ListTitles.isDamagedPair(source.peekLine(200))) {
                throw source.expected(START);
            }
            ParsedFile.Line title = readTitle();
            titles.add(title);
            first = first == null ? title : first;
        }
        if (source.peek() == TextSource.END) {
            throw first == null
                    ? source.errorAt(
                            1,
                            (hasText
                                            ? "it has only blanks and separators, with no symbol for a cell"
                                            : "the file is empty")
                                    + "; expected " + START + ", or a picture")
                    : source.errorAt(
                            first.number(),
                            "this is no pattern format that Lifeform knows: it has neither a picture nor a list of numbers; found "
                                    + SafeText.quote(first.text()));
        }
    }

    private ParsedFile.Line readTitle() throws IOException {
        ParsedFile.Line line = parsed.readLine();
        refuseIfSwapped(line);
        if (ListTitles.isHeading(line.text())) {
            parsed.noteLoss("its heading");
        } else {
            parsed.addRemark(line);
        }
        return line;
    }

    private void refuseIfSwapped(ParsedFile.Line heading) {
        if (ListTitles.isSwapped(heading.text())) {
            throw source.errorAt(
                    heading.number(),
                    "the heading " + SafeText.quote(heading.text().strip())
                            + " puts the column (x) first; expected the row"
                            + " first and then the column, so swap the numbers, or correct the heading");
        }
    }

    private void readHead() throws IOException {
        firstLine = source.line();
        lastLine = firstLine;
        refuseBits("");
        List<Long> line = new ArrayList<>();
        while (numbers.hasMore()) {
            if (line.size() == Limits.LINE_BYTES) {
                throw new LifeException("it is past the line length limit of " + Limits.LINE_BYTES
                        + " numbers for a list on one line: put each pair on its own");
            }
            line.add(numbers.next(START));
        }
        if (line.size() > 2 && titles.givesSize()) {
            refuseUnlessTold(
                    "a title gives the size in words, so these numbers could be a whole list, or only its cells."
                            + " Put the rows and columns alone on one line, and below it a row and a column for each cell",
                    line.size() % 2 == 1 ? InputFormat.COUNTED : InputFormat.SIZED);
        }
        head.addAll(line.subList(0, 2 - line.size() % 2));
        while (line.size() == 1 && head.size() < LONGEST_HEAD && nextNumbers() && numbers.countAhead() == 1) {
            lastLine = source.line();
            head.add(numbers.next(START));
        }
        if (parsed.isAskedFor(head.size() == 1 ? InputFormat.SIZED : InputFormat.COUNTED)) {
            throw source.errorAt(
                    firstLine,
                    head.size() == 1
                            ? "expected the board's rows and columns, found one number"
                            : "expected the number of live cells alone, found a size");
        }
        if (head.size() > 1) {
            if (head.get(0) < 1 || head.get(1) < 1) {
                throw wrongSize(firstLine, "a board cannot have that size");
            }
            source.blame(firstLine);
            parsed.board = Board.withDeadEdges(head.get(1), head.get(0));
            source.blame(TextSource.CURRENT_LINE);
        }
        for (int i = head.size(); i < line.size(); i += 2) {
            add(line.get(i), line.get(i + 1));
        }
        if (line.size() > 2 && nextNumbers()) {
            throw source.errorAt(
                    firstLine, "expected " + START + " on a line of their own, found three or more numbers");
        }
    }

    private void refuseUnlessTold(String cause, InputFormat format) {
        if (!parsed.isAskedFor(format)) {
            throw source.ambiguousAt(firstLine, cause, format);
        }
    }

    private void readPairs() throws IOException {
        for (int pair = 0; numbers.hasMore(); pair++) {
            long row = numbers.next(PAIR);
            if (!numbers.hasMore()) {
                throw new LifeException("half a pair: expected a column after the row " + row
                        + (pairs == 0 && head.size() == LONGEST_HEAD
                                ? ". A list with no head and one number a line cannot be read: put the number of cells first, and each cell's row and column on one line"
                                : ""));
            }
            long column = numbers.next("a column, as a whole number");
            if (pair == 0 && (row | column) >>> 1 == 0 && !TextSource.endsLine(source.peek())) {
                refuseBits(row + " " + column);
            }
            add(row, column);
        }
    }

    /** Refuses a line of three or more 0s and 1s as a likely picture row. {@code start} is the part already read. */
    private void refuseBits(String start) throws IOException {
        String line = start + source.peekLine(200);
        boolean told = parsed.isAskedFor(InputFormat.PAIRS)
                || parsed.isAskedFor(InputFormat.COUNTED)
                || parsed.isAskedFor(InputFormat.SIZED);
        if (!told && NumberScanner.count(line) > 2 && new PictureRow(line.replaceAll("[\\[\\]{}]", " ")).isBits()) {
            throw new AmbiguousFileException(
                    "three or more 0s and 1s on a line look like a row of a picture, but the rest of the file is no picture; for a list, put each pair on a line of its own",
                    InputFormat.PICTURE);
        }
    }

    private void add(long row, long column) {
        if (!parsed.board.contains(column, row)) {
            throw wrongSize(source.line(), "row " + row + ", column " + column + " is outside the board");
        }
        cells.set(column, row, 1);
        pairs++;
    }

    /** Returns the error for an impossible or too small board size, noting that the size may really be a cell. */
    private LifeException wrongSize(long line, String fault) {
        if (titles.cellsHeadingLine > 0 && lastLine == firstLine && !parsed.isAskedFor(InputFormat.SIZED)) {
            return barePairs();
        }
        String cause = fault + "; " + sizeTaken()
                + (parsed.board.isBounded()
                        ? ", so expected a row from 0 to " + (head.get(0) - 1) + " and a column from 0 to "
                                + (head.get(1) - 1)
                        : "");
        return lastLine > firstLine
                ? source.errorAt(line, cause)
                : source.ambiguousAt(
                        line, cause + ". Either this sized list is mistyped, or " + HEADLESS, InputFormat.PAIRS);
    }

    private String sizeTaken() {
        return (lastLine > firstLine
                        ? "the first two numbers, from line " + firstLine + ", were"
                        : "line " + firstLine + " was")
                + " taken as the size, " + head.get(0) + (head.get(0) == 1 ? " row and " : " rows and ") + head.get(1)
                + (head.get(1) == 1 ? " column" : " columns");
    }

    private void checkHead() {
        if (head.size() == 1 || head.size() == LONGEST_HEAD) {
            checkCount(head.get(head.size() - 1));
        }
        if (pairs == 0 && hashesLine > 0) {
            throw source.errorAt(
                    hashesLine,
                    "this could be a comment in a list with no cells, or a row of a picture: draw live cells with O and dead ones with dots");
        }
        if (head.size() > 2) {
            parsed.noteLoss("the numbers after its size");
        }
        if (head.size() < 2 || parsed.isAskedFor(InputFormat.SIZED)) {
            return;
        }
        if (lastLine > firstLine) {
            boolean bits = head.stream().allMatch(number -> number.toString().matches("[01]+"));
            if (pairs == 0 && (bits || (head.size() == 3 && head.get(2) != 0))) {
                throw source.ambiguousAt(
                        firstLine,
                        "these numbers could be the head of a list with no cells, or "
                                + (bits ? "the rows of a picture" : "a cell split over two lines")
                                + "; for an empty board, put only its rows and columns, on one line",
                        bits ? InputFormat.PICTURE : InputFormat.SIZED);
            }
            if (head.size() == 2 && head.contains(pairs)) {
                refuseUnlessTold(
                        sizeTaken() + ", but " + pairs
                                + " is also the number of cells, so they could be a count and a number of generations."
                                + " Put a size on one line, or leave only the count",
                        InputFormat.SIZED);
            }
        } else if (lifeTagLine > 0) {
            throw ambiguous(
                    "line " + lifeTagLine + " is from a Life 1.06 file, whose first pair is a cell and not a size",
                    "remove that line");
        } else if (titles.cellsHeadingLine > 0) {
            throw barePairs();
        } else if (titles.amountLine != null && titles.couldReplace(parsed.board, pairs)) {
            throw ambiguous(
                    SafeText.quote(titles.amountLine.text()) + " on line " + titles.amountLine.number()
                            + " could be the count or size, and not a title",
                    "start the title with #");
        }
    }

    private LifeException barePairs() {
        return ambiguous(
                "the row and column heading on line " + titles.cellsHeadingLine
                        + " stands over pairs with no count or size",
                "move the heading below it");
    }

    private LifeException ambiguous(String cause, String forASize) {
        return source.ambiguousAt(
                firstLine,
                cause + ". If this pair is the size, " + forASize
                        + "; if it is a cell, put the number of cells alone on a line above",
                InputFormat.SIZED,
                InputFormat.PAIRS);
    }

    private void checkCount(long count) {
        long distinct =
                count == pairs ? pairs : parsed.cells.count(StateSet.OCCUPIED).longValue();
        if (count != distinct) {
            throw source.errorAt(
                    lastLine,
                    "the count disagrees with the cells: expected " + count + ", found " + pairs
                            + (distinct == pairs ? "" : " (" + distinct + " of them different)"));
        }
    }
}
