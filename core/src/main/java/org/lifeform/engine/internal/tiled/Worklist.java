package org.lifeform.engine.internal.tiled;

/** The tiles of one step, in order of number, and what the threads that step them need to know. */
final class Worklist {
    int count;
    int[] tiles = {};
    byte[] bands = {};

    /** For each tile once it is stepped, the directions that its changes reach and in which there is no tile yet. */
    int[] unwoken = {};

    /** Empties the set, whose tiles are among the first {@code most}. */
    void take(TileSet awake, int most) {
        if (tiles.length < most) {
            bands = new byte[most + most / 2];
            unwoken = new int[bands.length];
            tiles = new int[bands.length];
        }
        count = awake.drainInto(tiles, bands);
    }
}
