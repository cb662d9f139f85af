package org.lifeform.viewer.edit;

import java.math.BigInteger;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.text.Figures;

/** A rectangle of cells that has been lifted off the board. Its top-left cell is the pattern's (0, 0). */
public record Clip(Pattern pattern, long width, long height) {

    /** All of a pattern, trimmed to its cells, with its name, author and comments. */
    public static Clip of(Pattern pattern) {
        Clip clip = of(pattern, Edits.occupied(pattern));
        return new Clip(Edits.withNotesOf(pattern, clip.pattern), clip.width, clip.height);
    }

    static Clip of(Pattern source, Area area) {
        Pattern.Builder copy = Pattern.builder(source.rule());
        forEachCell(source.cells(), area, copy::set);
        return new Clip(copy.build(), area.width(), area.height());
    }

    /** The same thing in its next phase, trimmed to its cells. */
    public Clip advanced() {
        Pattern next = next();
        if (next.population().signum() == 0) {
            throw new LifeException("these cells would all be dead in the next generation");
        }
        return of(Edits.withNotesOf(pattern, next));
    }

    /** The next generation of these cells alone on the plane. */
    Pattern next() {
        try (Universe universe = Universe.of(pattern.withBoard(Board.PLANE))) {
            universe.advance(1);
            return universe.snapshot();
        }
    }

    public Clip turned(Turn turn) {
        Pattern.Builder copy = Pattern.builder(pattern.rule());
        forEachCell((x, y, state) -> copy.set(turn.x(x, y, width, height), turn.y(x, y, width, height), state));
        Pattern turned = Edits.withNotesOf(pattern, copy.build());
        return turn.swapsSides()
                ? new Clip(turned, /* width= */ height, /* height= */ width)
                : new Clip(turned, width, height);
    }

    /** Visits the cells whose state is not 0. */
    void forEachCell(Block.CellVisitor visitor) {
        forEachCell(pattern.cells(), new Area(0, 0, width, height), visitor);
    }

    /** Visits the cells of an area whose state is not 0, counting from its corner, and stops at the limit. */
    private static void forEachCell(PlacedCells cells, Area area, Block.CellVisitor visitor) {
        long left = Area.coordinate(BigInteger.valueOf(area.x()).subtract(cells.x()));
        long top = Area.coordinate(BigInteger.valueOf(area.y()).subtract(cells.y()));
        Region region = new Region(left, top, left + area.width(), top + area.height());
        long[] count = {0};
        cells.cells().forEachBlock(region, Block.byCell((x, y, state) -> {
            if (region.contains(x, y)) {
                checkSize((double) ++count[0]);
                visitor.visit(x - left, y - top, state);
            }
        }));
    }

    static void checkSize(double cells) {
        if (cells > Limits.EDIT_CELLS) {
            throw new LifeException(
                    "that is past the limit of " + Figures.of(Limits.EDIT_CELLS) + " cells in one edit");
        }
    }
}
