package org.lifeform.engine.internal.tiled;

import org.jspecify.annotations.Nullable;

/**
 * A square of the plane, as wide and high as a strip's core: 48 cells for most rules. It holds its cells at two times,
 * a step apart, each as one word per row and plane with the halo bits clear: about 1 KB for a two-state rule.
 *
 * <p>Directions are numbered in reading order, so that 4 is the tile itself and 8 - d is opposite d.
 */
final class Tile {
    static final int SELF = 4;
    static final int DIRECTIONS = 9;
    static final int EVERY_DIRECTION = (1 << DIRECTIONS) - 1;

    /** A position, counted in tiles. */
    record Key(long x, long y) {
        Key towards(int direction) {
            return new Key(x + direction % 3 - 1, y + direction / 3 - 1);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that && x == that.x && y == that.y;
        }

        @Override
        public int hashCode() {
            return Long.hashCode((x * 0x9E3779B97F4A7C15L + y) * 0x9E3779B97F4A7C15L);
        }
    }

    final Key key;

    /** The tile in each direction, or the map's one blank tile where there is none. */
    final Tile[] around = new Tile[DIRECTIONS];

    /** The step for which the tile was last put on the list. */
    long listedFor = -1;

    /** Set when its past does not lead to its present, so that an unchanged step proves nothing. */
    boolean mustStepAgain;

    private long[] even;
    private long[] odd;

    /** A bit for each parity whose words a snapshot also holds. */
    private int lent;

    Tile(Key key, long[] even, long[] odd) {
        this.key = key;
        this.even = even;
        this.odd = odd;
    }

    long[] words(int parity) {
        return parity == 0 ? even : odd;
    }

    long[] wordsToChange(int parity) {
        if ((lent >> parity & 1) != 0) {
            lent &= ~(1 << parity);
            even = parity == 0 ? even.clone() : even;
            odd = parity == 1 ? odd.clone() : odd;
        }
        return words(parity);
    }

    long[] lend(int parity) {
        lent |= 1 << parity;
        return words(parity);
    }

    boolean isEmpty(int parity) {
        long any = 0;
        for (long word : words(parity)) {
            any |= word;
        }
        return any == 0;
    }
}
