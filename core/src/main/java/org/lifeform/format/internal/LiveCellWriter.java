package org.lifeform.format.internal;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.internal.Limits;
import org.lifeform.internal.Memory;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Extent;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** Writes the formats that hold little but live cells, and lists what each one loses. */
final class LiveCellWriter {
    private static final int LIFE_105_LINE = 80;

    private final Pattern pattern;
    private final Format format;
    private final TextSink out;
    private final Cells live;
    private final Bounds box;
    private final boolean keepsPosition;

    /** What turns the cells' own coordinates into the file's. */
    private final long dx;

    private final long dy;

    /** The next cell of a picture, in the cells' own coordinates. */
    private long x;

    private long y;

    LiveCellWriter(Pattern pattern, Format format, TextSink out) {
        this.pattern = pattern;
        this.format = format;
        this.out = out;
        Cells cells = pattern.cells().cells();
        this.live = cells.planes() == 1 ? cells : cells.select(StateSet.alive(pattern.rule()));
        this.box = pattern.bounds().orElse(Bounds.of(0, 0, 0, 0));
        this.keepsPosition = holdsPosition();
        // Golly, and so our reader, counts these two formats from the middle of a board.
        Board board = pattern.board();
        boolean centred = board.isBounded() && (format == Format.LIFE_105 || format == Format.LIFE_106);
        BigInteger originX = keepsPosition ? BigInteger.valueOf(centred ? board.width() / 2 : 0) : box.x();
        BigInteger originY = keepsPosition ? BigInteger.valueOf(centred ? board.height() / 2 : 0) : box.y();
        this.dx = pattern.cells().x().subtract(originX).longValue();
        this.dy = pattern.cells().y().subtract(originY).longValue();
    }

    private boolean holdsPosition() {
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

    private boolean keepsRule() {
        return pattern.rule().equals(Rule.LIFE)
                || (format == Format.LIFE_105 && pattern.rule().stateCount() == 2);
    }

    /** Adds each thing that the file will not hold. */
    void listLosses(List<String> lost) {
        if (!keepsPosition) {
            lost.add("the position (" + box.x() + ", " + box.y() + ")");
        }
        if (pattern.generation().signum() > 0) {
            lost.add("the generation (" + pattern.generation() + ")");
        }
        if (!keepsRule()) {
            List<CellType> types = pattern.rule().types();
            lost.add("the rule (" + (types.isEmpty() ? pattern.rule() : types.get(0)) + ")");
        }
        if (Placement.hasOtherStates(pattern.cells().cells())) {
            lost.add("the states other than alive and dead");
        }
        Board board = pattern.board();
        if (format == Format.SIZED_LIST ? board.edges() != Edges.DEAD || !board.isBounded() : board.isBounded()) {
            lost.add("the board (" + board + ")");
        }
        boolean hasNotes = !(pattern.name() + pattern.author()).isEmpty()
                || !pattern.comments().isEmpty();
        if (hasNotes && format != Format.PLAINTEXT && format != Format.LIFE_105) {
            lost.add("the comments");
        }
    }

    void write() {
        if (box.width().max(box.height()).bitLength() > 60) {
            throw new LifeException(
                    "the cells lie too far apart for " + format.title() + ": save them as macrocell (.mc)");
        }
        switch (format) {
            case PLAINTEXT -> writePlaintext();
            case LIFE_105 -> writeLife105();
            default -> writeList();
        }
    }

    private void writePlaintext() {
        if (box.width().add(BigInteger.ONE).multiply(box.height()).compareTo(BigInteger.valueOf(Limits.FILE_BYTES))
                > 0) {
            throw new LifeException(
                    "a picture of " + box.width() + " by " + box.height() + " cells is past the file size limit of "
                            + Memory.describe(Limits.FILE_BYTES) + ": save it as RLE");
        }
        if (pattern.name().isEmpty() && box.width().signum() == 0) {
            out.line("!" + Notes.NAME_LABEL);
        }
        Headers.writeLabelled(pattern, "!", out);
        writePicture('O');
    }

    private void writePicture(char alive) {
        long left = box.x().subtract(pattern.cells().x()).longValue();
        x = left;
        y = box.y().subtract(pattern.cells().y()).longValue();
        Runs.forEach(live, (runX, runY, length, state) -> {
            for (; y < runY; y++) {
                out.line(x == left ? "." : "");
                x = left;
            }
            out.repeat('.', runX - x);
            out.repeat(alive, length);
            x = runX + length;
        });
        if (x != left) {
            out.put('\n');
        }
    }

    private void writeLife105() {
        out.line("#Life 1.05");
        Headers.writeLabelled(pattern, "#D ", out);
        String rule = pattern.rule().name();
        if (keepsRule() && !pattern.rule().equals(Rule.LIFE)) {
            Headers.writeDefinitions(pattern.rule(), out);
            out.line("#R " + rule.replaceFirst("^B(\\d*)/S(\\d*)$", "$2/$1"));
        } else {
            out.line("#N");
        }
        if (box.width().max(box.height()).longValue() > LIFE_105_LINE) {
            live.forEachBlock(this::writeBlock);
        } else if (box.width().signum() > 0) {
            out.line("#P " + (box.x().subtract(pattern.cells().x()).longValue() + dx) + " "
                    + (box.y().subtract(pattern.cells().y()).longValue() + dy));
            writePicture('*');
        }
    }

    private void writeBlock(long left, long top, long[] words) {
        Extent extent = new Extent();
        for (int row = 0; row < Block.SIDE; row++) {
            extent.add(0, row, words[row]);
        }
        extent.bounds().ifPresent(part -> {
            int column = part.x().intValue();
            int firstRow = part.y().intValue();
            out.line("#P " + (left + column + dx) + " " + (top + firstRow + dy));
            for (int row = firstRow; row < firstRow + part.height().intValue(); row++) {
                long cells = words[row] >>> column;
                do {
                    out.put((cells & 1) == 1 ? '*' : '.');
                    cells >>>= 1;
                } while (cells != 0);
                out.put('\n');
            }
        });
    }

    private void writeList() {
        boolean columnFirst = format == Format.LIFE_106;
        if (format == Format.SIZED_LIST) {
            Board board = pattern.board().isBounded() ? pattern.board() : smallestBoard();
            out.line(board.height() + " " + board.width());
        } else {
            out.line(columnFirst ? "#Life 1.06" : pattern.population().toString());
        }
        Runs.forEach(live, (runX, runY, length, state) -> {
            long row = runY + dy;
            for (long column = runX + dx; column < runX + dx + length; column++) {
                out.number(columnFirst ? column : row)
                        .put(' ')
                        .number(columnFirst ? row : column)
                        .put('\n');
            }
        });
    }

    private Board smallestBoard() {
        return Board.withDeadEdges(
                Math.max(1, box.width().longValue() + (keepsPosition ? box.x().longValue() : 0)),
                Math.max(1, box.height().longValue() + (keepsPosition ? box.y().longValue() : 0)));
    }
}
