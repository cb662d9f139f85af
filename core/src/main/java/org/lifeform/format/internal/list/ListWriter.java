package org.lifeform.format.internal.list;

import org.lifeform.format.Format;
import org.lifeform.format.internal.cells.LiveCells;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;

/** Writes the counted list and the sized list. */
public final class ListWriter {
    private ListWriter() {}

    public static void writeCounted(Pattern pattern, TextSink out) {
        LiveCells cells = new LiveCells(pattern, Format.COUNTED_LIST);
        out.line(pattern.population().toString());
        cells.writePairs(false, out);
    }

    /** Writes a sized list. A pattern with no board gets the smallest size that holds its cells. */
    public static void writeSized(Pattern pattern, TextSink out) {
        LiveCells cells = new LiveCells(pattern, Format.SIZED_LIST);
        Board board = pattern.board().isBounded()
                ? pattern.board()
                : Board.withDeadEdges(Math.max(1, cells.left + cells.width), Math.max(1, cells.top + cells.height));
        out.line(board.height() + " " + board.width());
        cells.writePairs(false, out);
    }
}
