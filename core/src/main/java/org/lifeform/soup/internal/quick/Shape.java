package org.lifeform.soup.internal.quick;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.rule.Rule;

/**
 * A small pattern of live cells, cut to its bounding box. It has one 64-bit word for each row, in which the lowest bit
 * is the leftmost column.
 */
@SuppressWarnings("ArrayRecordComponent") // The rows are compared by their contents.
record Shape(long[] rows, int width, long fingerprint) {
    /** A shape whose top-left corner is at (x, y). */
    record Placed(int x, int y, Shape shape) {
        /** Makes a shape from {@code count} rows, where bit 0 of the first is the cell (x, y). Returns null if all are empty. */
        static @Nullable Placed of(int x, int y, long[] words, int count) {
            int from = 0;
            int to = count;
            long columns = 0;
            for (int i = 0; i < count; i++) {
                columns |= words[i];
            }
            if (columns == 0) {
                return null;
            }
            while (words[from] == 0) {
                from++;
            }
            while (words[to - 1] == 0) {
                to--;
            }
            int left = Long.numberOfTrailingZeros(columns);
            long[] rows = new long[to - from];
            long fingerprint = 0;
            for (int i = 0; i < rows.length; i++) {
                rows[i] = words[from + i] >>> left;
                fingerprint = Fingerprints.mix(fingerprint, rows[i]);
            }
            int width = Long.SIZE - Long.numberOfLeadingZeros(columns) - left;
            return new Placed(x + left, y + from, new Shape(rows, width, fingerprint));
        }

        int right() {
            return x + shape.width;
        }

        int bottom() {
            return y + shape.rows.length;
        }

        Placed moved(int dx, int dy) {
            return new Placed(x + dx, y + dy, shape);
        }
    }

    static Pattern toPattern(Rule rule, List<Placed> pieces) {
        SparseCells.Builder cells = new SparseCells.Builder(1);
        for (Placed piece : pieces) {
            for (int row = 0; row < piece.shape.rows.length; row++) {
                cells.addBits(piece.x, (long) piece.y + row, 0, piece.shape.rows[row]);
            }
        }
        return Pattern.of(rule, PlacedCells.atOrigin(cells.build()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape that && fingerprint == that.fingerprint && Arrays.equals(rows, that.rows);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(fingerprint);
    }
}
