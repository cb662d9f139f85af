package org.lifeform.engine.internal.tiled;

/** The tiles of one step, in order of number, and what the threads that step them need to know. */
final class Worklist {
    /** The flag in {@link #unwoken} for the tiles across a joined edge. It follows the bits of the nine directions. */
    static final int ACROSS_EDGES = 1 << TileMap.DIRECTIONS;

    int count;
    int[] tiles = {};
    byte[] groups = {};

    /**
     * For each tile that has been stepped, the directions in which its changes reach a tile that does not exist yet.
     */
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
