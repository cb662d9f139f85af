package org.lifeform.engine.internal.tiled;

/** The tiles to work on in one step, in order of number, with the row groups to step in each. */
final class Worklist {
    /** A flag that asks for the tiles across a joined edge to be woken. It is the bit after the nine directions. */
    static final int ACROSS_EDGES = 1 << TileMap.DIRECTIONS;

    int count;
    int[] tiles = {};
    byte[] groups = {};

    /** For each stepped tile, the directions in which its changes reach a tile that does not exist yet. */
    int[] unwoken = {};

    /** Fills the list by emptying a set, in which there are at most {@code most} tiles. */
    void take(TileSet awake, int most) {
        if (tiles.length < most) {
            groups = new byte[most + most / 2];
            unwoken = new int[groups.length];
            tiles = new int[groups.length];
        }
        count = awake.drainInto(tiles, groups);
    }
}
