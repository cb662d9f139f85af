package org.lifeform.format.internal.cells;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.Format;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.StateSet;

/** Writes a pattern's live cells for the formats that know only live and dead: the lists, plaintext and Life 1.0x. */
public final class LiveCells {
    /** The bounding box of the live cells, in the file's coordinates. */
    public final long left;

    public final long top;
    public final long width;
    public final long height;

    private final Cells cells;

    /** What to add to a stored cell's coordinates to get its coordinates in the file. */
    private final long dx;

    private final long dy;

    /** The position of the next character to write in a picture. */
    private long x;

    private long y;

    public LiveCells(Pattern pattern, Format format) {
        Bounds box = box(pattern);
        if (box.width().max(box.height()).bitLength() > 60) {
            throw new LifeException(
                    "the cells lie too far apart for " + format.title() + ": save them as macrocell (.mc)");
        }
        Cells all = pattern.cells().cells();
        cells = all.planes() == 1 ? all : all.select(StateSet.alive(pattern.rule()));
        // As in Golly, the coordinates in Life 1.05 and 1.06 files count from the middle of the board.
        Board centred = format == Format.LIFE_105 || format == Format.LIFE_106 ? pattern.board() : Board.PLANE;
        boolean placed = holdsPosition(format, box);
        left = placed ? box.x().longValue() - centred.width() / 2 : 0;
        top = placed ? box.y().longValue() - centred.height() / 2 : 0;
        width = box.width().longValue();
        height = box.height().longValue();
        dx = left - box.x().subtract(pattern.cells().x()).longValue();
        dy = top - box.y().subtract(pattern.cells().y()).longValue();
    }

    public static Bounds box(Pattern pattern) {
        return pattern.bounds().orElse(Bounds.of(0, 0, 0, 0));
    }

    /** Tells whether a format can record the position of these cells. If it cannot, they are written from (0, 0). */
    public static boolean holdsPosition(Format format, Bounds box) {
        BigInteger right = box.x().add(box.width());
        BigInteger bottom = box.y().add(box.height());
        return switch (format) {
            case PLAINTEXT -> box.x().signum() == 0 && box.y().signum() == 0;
            case SIZED_LIST ->
                box.x().min(box.y()).signum() >= 0
                        && right.max(bottom).compareTo(BigInteger.valueOf(Limits.BOARD_SIDE)) <= 0
                        && right.longValue() * bottom.longValue() <= Limits.BOARD_CELLS;
            default ->
                Stream.of(box.x(), box.y(), right, bottom)
                        .allMatch(edge -> edge.abs().bitLength() <= 60);
        };
    }

    /** Visits each 64 by 64 block of cells, giving its corner in the file's coordinates. */
    public void forEachBlock(Block.Visitor visitor) {
        cells.forEachBlock((blockX, blockY, words) -> visitor.visit(blockX + dx, blockY + dy, words));
    }

    /** Writes each live cell's two coordinates on a line. */
    public void writePairs(boolean columnFirst, TextSink out) {
        Runs.forEach(cells, (runX, runY, length, state) -> {
            long row = runY + dy;
            for (long column = runX + dx; column < runX + dx + length; column++) {
                out.number(columnFirst ? column : row)
                        .put(' ')
                        .number(columnFirst ? row : column)
                        .put('\n');
            }
        });
    }

    /** Writes the cells as rows of text, with a dot for a dead cell and {@code alive} for a live one. */
    public void writePicture(char alive, TextSink out) {
        x = left;
        y = top;
        Runs.forEach(cells, (runX, runY, length, state) -> {
            for (; y < runY + dy; y++) {
                out.line(x == left ? "." : "");
                x = left;
            }
            out.repeat('.', runX + dx - x);
            out.repeat(alive, length);
            x = runX + dx + length;
        });
        if (x != left) {
            out.put('\n');
        }
    }
}
