package org.lifeform.engine.internal.hash;

/**
 * A line along which spaceships can travel, either way. The lines parallel to it are its <b>lanes</b>, which are numbered
 * so that a spaceship on this heading stays in the same few.
 */
enum Heading {
    HORIZONTAL(1, 0),
    VERTICAL(0, 1),
    FALLING(1, 1),
    RISING(1, -1);

    /** One cell's move along the line. */
    final int dx;

    final int dy;

    Heading(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    int lane(int x, int y) {
        return x * dy - y * dx;
    }

    /** Returns the most lanes that lie between a cell and one that is some cells away. */
    int lanesWithin(int cells) {
        return cells * (Math.abs(dx) + Math.abs(dy));
    }
}
