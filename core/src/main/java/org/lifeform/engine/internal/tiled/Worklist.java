package org.lifeform.engine.internal.tiled;

/** The tiles of one step, in order of number, and what the threads that step them need to know. */
final class Worklist {
    /** A bit beside the nine directions, for the tiles across a joined edge. */
    static final int ACROSS_EDGES = 1 << TileMap.DIRECTIONS;

    int count;
    int[] tiles = {};
    byte[] groups = {};

    /** For each tile once it is stepped, the directions that its changes reach and in which there is no tile yet. */
    int[] unwoken = {};

    /** Empties the set, whose tiles are among the first {@code most}. */
    void take(TileSet awake, int most) {
        if (tiles.length < most) {
            groups = new byte[most + most / 2];
            unwoken = new int[groups.length];
            tiles = new int[groups.length];
        }
        count = awake.drainInto(tiles, groups);
    }
}
