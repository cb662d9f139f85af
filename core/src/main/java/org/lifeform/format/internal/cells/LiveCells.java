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

/** A pattern's live cells, in the coordinates of a format that holds little else. */
public final class LiveCells {
    /** The cells' rectangle in the file. */
    public final long left;

    public final long top;
    public final long width;
    public final long height;

    private final Cells cells;

    /** What turns the cells' own coordinates into the file's. */
    private final long dx;

    private final long dy;

    /** The next cell of a picture. */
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
        // Golly, and so our reader, counts these two formats from the middle of a board.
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

    /** Tells whether a format can say where these cells are. If not, they are moved to (0, 0). */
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

    /** Visits blocks whose corners are in the file's coordinates, and so need not be multiples of 64. */
    public void forEachBlock(Block.Visitor visitor) {
        cells.forEachBlock((blockX, blockY, words) -> visitor.visit(blockX + dx, blockY + dy, words));
    }

    /** Writes two numbers a line. */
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

    /** Writes rows of dots and {@code alive}, from the rectangle's corner. */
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
