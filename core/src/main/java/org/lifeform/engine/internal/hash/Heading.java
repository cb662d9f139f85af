package org.lifeform.engine.internal.hash;

/**
 * A line along which spaceships can travel in either direction. The lines parallel to it are numbered and called
 * <b>lanes</b>. A spaceship that travels along the heading always stays within the same few lanes.
 */
enum Heading {
    HORIZONTAL(1, 0),
    VERTICAL(0, 1),
    FALLING(1, 1),
    RISING(1, -1);

    final int dx;
    final int dy;

    Heading(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    int lane(int x, int y) {
        return x * dy - y * dx;
    }

    /**
     * Returns the largest difference in lane number between two cells that are up to {@code cells} apart in x and y.
     */
    int lanesWithin(int cells) {
        return cells * (Math.abs(dx) + Math.abs(dy));
    }
}
