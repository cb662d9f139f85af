package org.lifeform.format.internal.picture;

import org.apache.commons.lang3.StringUtils;
import org.lifeform.pattern.internal.SparseCells;

/**
 * Collects the rows of a picture. A space may be a dead cell, or may only separate cells. That is not known until a
 * symbol for dead cells appears, so the rows are stored both ways.
 */
final class PictureGrid {
    /** The picture's cells if spaces only separate cells. */
    final SparseCells.Builder bySymbols = new SparseCells.Builder(1);

    /** The picture's cells if each space is a dead cell. */
    final SparseCells.Builder byBlanks = new SparseCells.Builder(1);

    String live = "";
    String dead = "";
    long rows;

    /** The number of cells in the widest row if spaces only separate cells. */
    int width;

    /** The number of cells in the widest row if each space is a dead cell. */
    int widthWithBlanks;

    /** One more than the column of the rightmost live cell, when spaces are read as dead cells. */
    int right;

    boolean parted;
    boolean hasFields;

    /** The first lines whose width, indent or separators differ from those of the rows above, or 0 for none. */
    long otherWidthLine;

    long otherIndentLine;
    long mixedLayoutLine;

    private int narrowestWithBlanks = Integer.MAX_VALUE;
    private int indent;

    private boolean hasBlanks;
    private int left = Integer.MAX_VALUE;
    private final boolean[] hasParity = new boolean[2];

    /** Adds a row, at {@code y} in the reading that ignores spaces and at {@code blankY} where they are dead cells. */
    void add(PictureRow row, long line, long y, long blankY) {
        live = PictureRow.present(PictureRow.LIVE, live + row.live);
        dead = PictureRow.present(PictureRow.DEAD, dead + row.dead);
        parted |= row.parted;
        String spread = row.withBlanks();
        int margin = StringUtils.indexOfAnyBut(spread, " ");
        if (rows++ == 0) {
            indent = margin;
        } else {
            otherWidthLine = firstOf(otherWidthLine, line, row.cells.length() != width);
            otherIndentLine = firstOf(otherIndentLine, line, margin != indent);
        }
        otherWidthLine = firstOf(otherWidthLine, line, row.cells.contains("?"));
        width = Math.max(width, row.cells.length());
        draw(row.cells, 0, y, bySymbols);
        if (dead.isEmpty()) {
            hasFields |= row.hasFields();
            hasBlanks |= !row.hasFields() && spread.stripTrailing().length() > 1;
            mixedLayoutLine = firstOf(mixedLayoutLine, line, spread.contains("?") || (hasFields && hasBlanks));
            widthWithBlanks = Math.max(widthWithBlanks, spread.length());
            narrowestWithBlanks = Math.min(narrowestWithBlanks, spread.length());
            left = Math.min(left, margin);
            right = Math.max(right, spread.stripTrailing().length());
            for (int x = 0; x < spread.length(); x++) {
                hasParity[x % 2] |= spread.charAt(x) != ' ';
            }
            draw(spread, 0, blankY, byBlanks);
        }
    }

    private static long firstOf(long earlier, long line, boolean shows) {
        return earlier == 0 && shows ? line : earlier;
    }

    /** Sets the live cells of a row that starts at (x, y). */
    static void draw(String cells, long x, long y, SparseCells.Builder onto) {
        for (int start = 0; start < cells.length(); start += Long.SIZE) {
            long word = 0;
            for (int i = 0; i < Math.min(Long.SIZE, cells.length() - start); i++) {
                word |= (PictureRow.LIVE.indexOf(cells.charAt(start + i)) >= 0 ? 1L : 0) << i;
            }
            onto.addBits(x + start, y, 0, word);
        }
    }

    /** Tells whether the rows are all padded to one length with trailing spaces or empty fields. */
    boolean isPadded() {
        return narrowestWithBlanks == widthWithBlanks && widthWithBlanks > right;
    }

    /** Tells whether every other column is blank, as it would be if a space followed each cell. */
    boolean couldBeSpaced() {
        return !hasFields && right - left > 1 && hasParity[0] != hasParity[1];
    }

    /** Tells whether the picture could be a solid rectangle of live cells, with one space between the cells. */
    boolean isSpacedAndFull() {
        return couldBeSpaced() && otherWidthLine == 0 && right - left == 2 * width - 1;
    }

    /** Tells whether a line of text is so like the picture's rows that it is probably a mistyped row. */
    boolean resembles(PictureRow line) {
        String symbols = live + dead + (live.isEmpty() ? line.live : "");
        String others = StringUtils.replaceChars(line.marks, PictureRow.LIVE + PictureRow.DEAD, "");
        boolean wordless = !others.matches("(?s).*(\\p{L}|\\d)(?!\\1)(\\p{L}|\\d).*");
        long hits = line.cells.chars().filter(c -> symbols.indexOf(c) >= 0).count();
        int signs =
                (wordless ? 1 : 0) + (line.cells.length() == width ? 1 : 0) + (2 * hits >= line.cells.length() ? 1 : 0);
        int run = 0;
        for (int i = 0; i < line.marks.length() && run < Math.max(3, width); i++) {
            run = symbols.indexOf(line.marks.charAt(i)) >= 0 ? run + 1 : 0;
        }
        return signs > 1
                || run >= Math.max(3, width)
                || (dead.isEmpty() && wordless && StringUtils.containsAny(line.marks, live));
    }
}
