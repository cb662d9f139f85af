package org.lifeform.viewer.edit;

import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.history.Area;

/** The ways to rotate and flip a rectangle of cells. */
public enum Turn {
    CLOCKWISE,
    ANTICLOCKWISE,
    LEFT_RIGHT,
    TOP_BOTTOM;

    /** Returns the turned cells, moved so that the top-left cell of their rectangle is (0, 0) again. */
    public Clip of(Clip clip) {
        long right = clip.width() - 1;
        long bottom = clip.height() - 1;
        Pattern turned = switch (this) {
            case CLOCKWISE -> clip.pattern().turned(1).moved(bottom, 0);
            case ANTICLOCKWISE -> clip.pattern().turned(-1).moved(0, right);
            case LEFT_RIGHT -> clip.pattern().flippedLeftRight().moved(right, 0);
            case TOP_BOTTOM -> clip.pattern().flippedTopBottom().moved(0, bottom);
        };
        Area size = of(clip.at(0, 0));
        return new Clip(turned, size.width(), size.height());
    }

    /** Returns where a rectangle lies after it is turned about its middle. Four quarter turns bring it back. */
    Area of(Area area) {
        long shift = (area.width() - area.height()) / 2;
        return this == CLOCKWISE || this == ANTICLOCKWISE
                ? new Area(area.x() + shift, area.y() - shift, /* width= */ area.height(), /* height= */ area.width())
                : area;
    }
}
