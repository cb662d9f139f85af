package org.lifeform.viewer.edit;

import org.lifeform.LifeException;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.history.Area;

/**
 * A rectangle of cells that has been copied or cut, including any empty margin. The pattern lies on the plane, and the
 * rectangle's top-left cell is its (0, 0).
 */
public record Clip(Pattern pattern, long width, long height) {
    /** Takes all the cells of a pattern, with no margin, together with its name, author and comments. */
    public static Clip of(Pattern pattern) {
        Area area = Edits.occupied(pattern);
        return new Clip(pattern.withBoard(Board.PLANE).normalised(), area.width(), area.height());
    }

    static Clip of(Pattern source, Area area) {
        Pattern cells = source.withBoard(Board.PLANE).cropped(area.bounds()).moved(-area.x(), -area.y());
        return new Clip(cells, area.width(), area.height());
    }

    /** Returns the rectangle that the clip covers when its top-left cell is put at (left, top). */
    public Area at(long left, long top) {
        return new Area(left, top, width, height);
    }

    /** Returns the next generation of these cells under a rule, with no margin. */
    public Clip advanced(Rule rule) {
        Pattern next = next(pattern.withRule(rule));
        if (next.population().signum() == 0) {
            throw new LifeException("these cells would all be dead in the next generation");
        }
        return of(next);
    }

    static Pattern next(Pattern cells) {
        try (Universe universe = Universe.of(cells)) {
            universe.advance(1);
            return universe.snapshot();
        }
    }
}
