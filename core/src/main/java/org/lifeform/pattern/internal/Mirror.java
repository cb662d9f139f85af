package org.lifeform.pattern.internal;

/** The three reflections of a square of cells. Every flip is one of them, and every turn is two of them. */
public enum Mirror {
    /** Reverses the order of the columns. */
    LEFT_RIGHT,
    /** Reverses the order of the rows. */
    TOP_BOTTOM,
    /** Swaps the rows with the columns. */
    DIAGONAL;

    /** Returns the quarter of a square to which this reflection moves a quarter: NW 0, NE 1, SW 2 or SE 3. */
    public int quarter(int quarter) {
        return switch (this) {
            case LEFT_RIGHT -> quarter ^ 1;
            case TOP_BOTTOM -> quarter ^ 2;
            case DIAGONAL -> quarter / 2 + quarter % 2 * 2;
        };
    }

    /** Returns a reflected copy of a {@link Block}. */
    public long[] block(long[] words) {
        long[] image = new long[words.length];
        for (int i = 0; i < words.length; i++) {
            image[i] = switch (this) {
                case LEFT_RIGHT -> Long.reverse(words[i]);
                case TOP_BOTTOM -> words[i ^ (Block.SIDE - 1)];
                case DIAGONAL -> words[i];
            };
        }
        for (int start = 0; this == DIAGONAL && start < image.length; start += Block.SIDE) {
            Block.transpose(image, start);
        }
        return image;
    }
}
