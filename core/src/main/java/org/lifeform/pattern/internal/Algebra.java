package org.lifeform.pattern.internal;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.pattern.internal.tree.Quadtrees;
import org.lifeform.pattern.internal.tree.TreeAlgebra;

/**
 * Combines, reflects, crops and repeats cells. Cells that are stored as a quadtree are passed to {@link TreeAlgebra},
 * and the result is a quadtree too. Other cells are handled one 64 by 64 {@link Block} at a time.
 */
public final class Algebra {
    /** A grid of copies that would take more bytes than this is built as a quadtree, which shares equal squares. */
    private static final long MOST_TILED_BYTES = 1 << 24;

    /** Cells whose origins are more than 2 to this power apart can be combined only as trees. */
    private static final int NEAR_BITS = 59;

    private Algebra() {}

    /** Combines two sets of cells, such as by union or intersection, in the way that {@code overlay} names. */
    public static PlacedCells combined(PlacedCells lower, PlacedCells upper, Overlay overlay) {
        BigInteger dx = upper.x().subtract(lower.x());
        BigInteger dy = upper.y().subtract(lower.y());
        if (lower.cells() instanceof Quadtree
                || upper.cells() instanceof Quadtree
                || Math.max(dx.bitLength(), dy.bitLength()) > NEAR_BITS) {
            return TreeAlgebra.combined(lower, upper, overlay);
        }
        int planes = Math.max(lower.cells().planes(), upper.cells().planes());
        long[] empty = new long[planes * Block.SIDE];
        Map<Point, long[]> uppers = new HashMap<>();
        copy(upper.cells(), Region.ALL, dx.longValue(), dy.longValue())
                .forEachBlock((x, y, words) -> uppers.put(new Point(x, y), Arrays.copyOf(words, empty.length)));
        SparseCells.Builder result = new SparseCells.Builder(planes);
        lower.cells().forEachBlock((x, y, words) -> {
            long[] over = uppers.remove(new Point(x, y));
            result.addBlock(
                    x, y, overlay.apply(Arrays.copyOf(words, empty.length), over == null ? empty : over, Block.SIDE));
        });
        uppers.forEach((at, over) -> result.addBlock(at.x(), at.y(), overlay.apply(empty.clone(), over, Block.SIDE)));
        return lower.with(result.build());
    }

    /** Reflects cells so that the cell at (0, 0) stays where it is. */
    public static PlacedCells mirrored(PlacedCells placed, Mirror mirror) {
        Cells image = placed.cells() instanceof Quadtree tree
                ? Quadtrees.mirrored(tree, mirror)
                : mirroredBlocks(placed.cells(), mirror);
        // Reflecting the stored cells maps column x to -1 - x, so the origin moves by 1 to make that -x. Rows likewise.
        return switch (mirror) {
            case LEFT_RIGHT -> new PlacedCells(image, BigInteger.ONE.subtract(placed.x()), placed.y());
            case TOP_BOTTOM -> new PlacedCells(image, placed.x(), BigInteger.ONE.subtract(placed.y()));
            case DIAGONAL -> new PlacedCells(image, /* x= */ placed.y(), /* y= */ placed.x());
        };
    }

    private static Cells mirroredBlocks(Cells cells, Mirror mirror) {
        SparseCells.Builder image = new SparseCells.Builder(cells.planes());
        cells.forEachBlock((left, top, words) -> {
            switch (mirror) {
                case LEFT_RIGHT -> image.addBlock(-Block.SIDE - left, top, mirror.block(words));
                case TOP_BOTTOM -> image.addBlock(left, -Block.SIDE - top, mirror.block(words));
                case DIAGONAL -> image.addBlock(top, left, mirror.block(words));
            }
        });
        return image.build();
    }

    /** Keeps only the cells that lie in a rectangle. */
    public static PlacedCells cropped(PlacedCells placed, Bounds area) {
        Bounds own =
                new Bounds(area.x().subtract(placed.x()), area.y().subtract(placed.y()), area.width(), area.height());
        return placed.with(
                placed.cells() instanceof Quadtree tree
                        ? TreeAlgebra.cropped(tree, own)
                        : copy(placed.cells(), Region.clipped(own.x(), own.y(), own.width(), own.height()), 0, 0));
    }

    /** Copies the cells that lie in a region, moving them right by {@code dx} and down by {@code dy}. */
    static SparseCells copy(Cells cells, Region region, long dx, long dy) {
        SparseCells.Builder copy = new SparseCells.Builder(cells.planes());
        cells.forEachBlock(region, (left, top, words) -> {
            long columns = Block.lowBits(region.right() - left) & ~Block.lowBits(region.left() - left);
            for (int i = 0; i < words.length; i++) {
                long row = top + i % Block.SIDE;
                if (row >= region.top() && row < region.bottom()) {
                    copy.addBits(left + dx, row + dy, i / Block.SIDE, words[i] & columns);
                }
            }
        });
        return copy.build();
    }

    /** Makes a grid of copies, {@code dx} apart across and {@code dy} apart down. There must be at least one copy. */
    public static PlacedCells tiled(PlacedCells tile, long columns, long rows, long dx, long dy) {
        boolean large = (double) columns * (double) rows * (double) tile.cells().bytes() > MOST_TILED_BYTES;
        PlacedCells first = large ? tile.with(Quadtrees.of(tile.cells())) : tile;
        PlacedCells row = repeated(first, columns, BigInteger.valueOf(dx), BigInteger.ZERO);
        return repeated(row, rows, BigInteger.ZERO, BigInteger.valueOf(dy));
    }

    /** Makes a line of copies by repeated doubling, so that a million copies take only a few dozen unions. */
    private static PlacedCells repeated(PlacedCells tile, long count, BigInteger dx, BigInteger dy) {
        if (count == 1) {
            return tile;
        }
        long inFirstPart = count % 2 == 0 ? count / 2 : count - 1;
        PlacedCells first = repeated(tile, inFirstPart, dx, dy);
        PlacedCells rest = count % 2 == 0 ? first : tile;
        BigInteger steps = BigInteger.valueOf(inFirstPart);
        return combined(first, rest.moved(dx.multiply(steps), dy.multiply(steps)), Overlay.PLUS);
    }
}
