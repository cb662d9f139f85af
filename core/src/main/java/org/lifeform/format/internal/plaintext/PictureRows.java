package org.lifeform.format.internal.plaintext;

import java.io.IOException;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.internal.SparseCells;

/** Reads the rows of dots and live cells that plaintext and Life 1.05 share. */
public final class PictureRows {
    /** What a word processor makes of three dots. */
    private static final int ELLIPSIS = 0x2026;

    private static final String CELLS = "a row of . for dead and O or * for live cells";

    private PictureRows() {}

    /** Reads a row up to its line end, with its first cell at (x, y), and returns its length. */
    public static long read(TextSource source, SparseCells.Builder cells, long x, long y) throws IOException {
        long length = 0;
        long word = 0;
        int used = 0;
        while (true) {
            int c = source.peek();
            if (used > Long.SIZE - 3) {
                cells.addBits(x + length, y, 0, word);
                length += used;
                word = 0;
                used = 0;
            }
            if (c == '.' || c == 'O' || c == '*' || c == 'o') {
                word |= (c == '.' ? 0L : 1L) << used++;
                source.position++;
            } else if (source.peekWide() == ELLIPSIS) {
                used += 3;
                source.position += 3;
            } else {
                break;
            }
        }
        cells.addBits(x + length, y, 0, word);
        boolean spaced = source.skipBlanks() > 0;
        if (!TextSource.endsLine(source.peek())) {
            throw source.expected(spaced ? CELLS + ", with no spaces in it" : CELLS);
        }
        return length + used;
    }
}
