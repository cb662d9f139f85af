package org.lifeform.format.internal.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.InputFormat;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.internal.StateSet;

/** Works out where a picture's cells lie, and on what board, from its size, its rows and the blank lines among them. */
final class PictureLayout {
    private static final int MOST_NUMBERS = 4;

    final PictureGrid drawing = new PictureGrid();

    private final TextSource source;
    private final ParsedFile parsed;

    /** Whether the caller has said that the file is a picture. */
    final boolean certain;

    /** Whether the file has a plaintext {@code !} comment. In such a file an empty line is a row of dead cells. */
    private final boolean commented;

    /** The numbers above the picture. The first two give its size, and a single number gives the side of a square. */
    private final List<Long> numbers = new ArrayList<>();

    private long sizeLine;
    private long firstLine;
    private boolean couldBeNumbers = true;

    /**
     * Counts of the blank lines just above the picture's first row: all of them, those that hold spaces or separators,
     * and those that hold separators such as commas.
     */
    private long blanksAbove;

    private long paddedAbove;
    private long fieldedAbove;

    /**
     * Three counts of lines, all starting at the picture's first row: up to the current line, up to the last row of
     * cells, and up to the last blank line that holds spaces or separators.
     */
    private long lines;

    private long height;
    private long paddedHeight;

    /** The line number of the first empty line between two rows of the picture, or 0. */
    private long gapLine;

    /** The line number of the first empty line below a row of the picture, or 0. No row need follow it. */
    private long pendingGapLine;

    PictureLayout(TextSource source, ParsedFile parsed, boolean certain, boolean commented) {
        this.source = source;
        this.parsed = parsed;
        this.certain = certain;
        this.commented = commented;
    }

    /** Records the numbers on a line above the picture, and tells whether they could be its size. */
    boolean addNumbers(ParsedFile.Line line) {
        sizeLine = numbers.isEmpty() ? line.number() : sizeLine;
        for (String number :
                ParsedFile.words(StringUtils.substringBefore(line.text(), '#').replaceAll("[^\\d.+-]", " "))) {
            if (numbers.size() == MOST_NUMBERS || !number.matches("\\+?0*[1-9]\\d{0,17}(\\.00?)?")) {
                return false;
            }
            numbers.add(Long.valueOf(StringUtils.substringBefore(number, '.')));
        }
        return true;
    }

    void addBlankAbove(PictureRow blank) {
        blanksAbove++;
        paddedAbove += blank.withBlanks().isEmpty() ? 0 : 1;
        fieldedAbove += blank.hasFields() ? 1 : 0;
    }

    /** Forgets the blank lines seen so far, because a title follows them and so they are not rows of the picture. */
    void forgetBlanksAbove() {
        blanksAbove = 0;
        paddedAbove = 0;
        fieldedAbove = 0;
    }

    void addBlank(PictureRow blank, long line) {
        lines++;
        paddedHeight = blank.withBlanks().isEmpty() ? paddedHeight : lines;
        pendingGapLine = pendingGapLine == 0 && !blank.hasFields() ? line : pendingGapLine;
    }

    void addRow(PictureRow row, long line) {
        firstLine = drawing.rows == 0 ? line : firstLine;
        gapLine = gapLine == 0 ? pendingGapLine : gapLine;
        couldBeNumbers &= !row.parted && row.cells.length() <= PictureStart.LONGEST_NUMBER && row.cells.startsWith("1");
        drawing.add(row, line, isSized() ? drawing.rows : lines, lines);
        height = ++lines;
    }

    boolean isSized() {
        return !numbers.isEmpty();
    }

    /** Tells whether the picture has all the rows that its size line gives, so that any later lines are comments. */
    boolean isComplete() {
        return !drawing.dead.isEmpty() && agrees();
    }

    /** Tells whether a line of cell symbols below a complete picture is a comment, rather than one row too many. */
    boolean endsBefore(PictureRow row) {
        return isComplete() && (lines > height || row.cells.length() != drawing.width);
    }

    private long side(int which) {
        return numbers.get(Math.min(which, numbers.size() - 1));
    }

    private boolean agrees() {
        // A single 1 above the picture may be a row with one live cell, so it is not trusted as a size.
        return isSized()
                && !numbers.equals(List.of(1L))
                && ((side(0) == drawing.rows && side(1) == drawing.width)
                        || (side(1) == drawing.rows && side(0) == drawing.width));
    }

    /** Stores the picture's cells and its board in the parsed file. */
    void finish() {
        refuseDoubtfulSymbols();
        boolean spaced = drawing.isSpacedAndFull() && (isSized() ? agrees() : drawing.live.equals("1"));
        if (drawing.dead.isEmpty() && !spaced) {
            placeByBlanks();
        } else {
            placeBySymbols();
        }
        parsed.isPicture = drawing.rows > 0;
        if (isSized()) {
            parsed.board = Board.withDeadEdges(parsed.width, parsed.height);
            parsed.origin = ParsedFile.Origin.CORNER;
            if (numbers.size() > 2) {
                parsed.noteLoss("the numbers after its size");
            }
            return;
        }
        parsed.format = isInPlaintextSymbols() && (commented || drawing.live.equals("O")) ? Format.PLAINTEXT : null;
        Bounds box = parsed.cells.bounds(StateSet.OCCUPIED).orElse(Bounds.of(0, 0, 0, 0));
        if (box.x().add(box.width()).longValue() < parsed.width
                || box.y().add(box.height()).add(parsed.y).longValue() < parsed.height) {
            parsed.noteLoss("the dead cells round the pattern");
        }
    }

    private boolean isInPlaintextSymbols() {
        return !drawing.parted
                && ParsedFile.consistsOf("." + drawing.live + drawing.dead, "." + PictureRow.PLAINTEXT_LIVE);
    }

    private void refuseDoubtfulSymbols() {
        if (drawing.live.length() > 1 && !drawing.dead.equals(".")) {
            throw source.errorAt(
                    firstLine,
                    "the picture has the live symbols " + drawing.live
                            + ", and one of them could be meant as dead: write each dead cell as a dot");
        }
        if (!isSized() && drawing.live.equals("#") && drawing.dead.isEmpty() && drawing.right == 1) {
            doubt("this could be an empty comment or a live cell: draw live cells with O");
        }
        if (!isSized() && couldBeNumbers && drawing.rows > 0 && drawing.rows < 3) {
            doubt(
                    "this could be a row of a picture, or the count or size of a list with no cells; for a picture, draw it with O and dots");
        }
    }

    /** Refuses the file as ambiguous, unless the caller has said that it is a picture. */
    private void doubt(String cause) {
        if (!certain) {
            throw source.ambiguousAt(firstLine, cause, InputFormat.PICTURE);
        }
    }

    private void placeBySymbols() {
        boolean mayBeRagged = !isSized() && !drawing.parted && !drawing.dead.equals("0");
        if (drawing.otherWidthLine > 0 && !mayBeRagged) {
            throw source.errorAt(drawing.otherWidthLine, "this row of the picture is not as long as those above it");
        }
        if (drawing.otherIndentLine > 0 && !drawing.parted) {
            throw source.errorAt(
                    drawing.otherIndentLine,
                    "this row is indented differently from those above, and its spaces could be dead cells: write each dead cell as "
                            + drawing.dead);
        }
        if (isSized() && !agrees()) {
            throw disagreement(drawing.rows, drawing.width);
        }
        if (!isSized() && gapLine > 0 && !isInPlaintextSymbols()) {
            throw doubtfulGap();
        }
        long above = !isSized() && commented ? blanksAbove : 0;
        parsed.cells = drawing.bySymbols.build();
        parsed.y = BigInteger.valueOf(above);
        parsed.width = drawing.width;
        parsed.height = isSized() ? drawing.rows : above + height;
    }

    private void placeByBlanks() {
        if (drawing.mixedLayoutLine > 0) {
            throw source.errorAt(
                    drawing.mixedLayoutLine,
                    "the picture's dead cells are blanks, but its rows are not all packed or all parted by commas or tabs");
        }
        if (drawing.couldBeSpaced()) {
            doubt(
                    "every other column of the picture is blank, and could be dead cells or only spacing: write each dead cell as a dot");
        }
        boolean table = drawing.hasFields && drawing.isPadded();
        if (table && gapLine > 0) {
            throw doubtfulGap();
        }
        // If the file writes dead rows as lines of spaces, then a completely empty line is a margin and not a row.
        boolean padded = paddedAbove > 0 || paddedHeight > 0 || (!commented && (drawing.isPadded() || !isSized()));
        long above = table ? fieldedAbove : padded ? paddedAbove : blanksAbove;
        parsed.cells = drawing.byBlanks.build();
        parsed.y = BigInteger.valueOf(above);
        parsed.width = drawing.widthWithBlanks;
        parsed.height = above + Math.max(height, paddedHeight);
        if (isSized()) {
            long longer = Math.max(side(0), side(1));
            long shorter = Math.min(side(0), side(1));
            // The size line may give the height or the width first. The number of lines shows which is the height,
            // whereas the rows' lengths are unreliable, since their trailing spaces may be missing.
            boolean tall = longer <= above + lines && longer >= above + height && shorter >= drawing.right;
            parsed.width = tall ? shorter : longer;
            parsed.height = tall ? longer : shorter;
            if (parsed.height > above + lines || parsed.height < above + height || parsed.width < drawing.right) {
                throw disagreement(above + height, drawing.right);
            }
        }
    }

    private LifeException doubtfulGap() {
        return source.errorAt(
                gapLine,
                "this empty line could be a dead row, or part two pictures: fill it with dead cells or remove it");
    }

    private LifeException disagreement(long rows, long columns) {
        return source.errorAt(
                sizeLine,
                "this was taken as the picture's size, " + side(0) + " by " + side(1) + ", but its rows make it " + rows
                        + " high and " + columns + " wide");
    }
}
