package org.lifeform.pattern.internal;

import java.math.BigInteger;
import java.util.Optional;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.pattern.internal.tree.Quadtrees;
import org.lifeform.text.Figures;

/**
 * Cells together with the position (x, y) of their own origin. Moving them only changes that position, so a pattern can
 * lie anywhere while the coordinates inside it still fit a long.
 */
public record PlacedCells(Cells cells, BigInteger x, BigInteger y) {
    public static PlacedCells atOrigin(Cells cells) {
        return new PlacedCells(cells, BigInteger.ZERO, BigInteger.ZERO);
    }

    /** Returns the given cells, placed at the same origin as these. */
    public PlacedCells with(Cells others) {
        return new PlacedCells(others, x, y);
    }

    public PlacedCells moved(long dx, long dy) {
        return moved(BigInteger.valueOf(dx), BigInteger.valueOf(dy));
    }

    public PlacedCells moved(BigInteger dx, BigInteger dy) {
        return new PlacedCells(cells, x.add(dx), y.add(dy));
    }

    /**
     * Returns the same cells as a list of blocks, for work that visits each cell. It refuses more than {@code limit}
     * cells, in a message that calls them {@code what}.
     */
    public PlacedCells asBlocks(long limit, String what) {
        BigInteger count = cells.count(StateSet.OCCUPIED);
        if (count.compareTo(BigInteger.valueOf(limit)) > 0) {
            throw new LifeException(
                    what + " is past the limit of " + Figures.of(limit) + " cells: it has " + Figures.of(count));
        }
        if (!(cells instanceof Quadtree tree)) {
            return this;
        }
        Bounds box = tree.bounds(StateSet.OCCUPIED).orElse(Bounds.of(0, 0, 0, 0));
        Quadtree near = Quadtrees.moved(tree, box.x().negate(), box.y().negate());
        if (!near.isWithinReach()) {
            throw Region.outOfReach();
        }
        return with(Algebra.copy(near, Region.ALL, 0, 0)).moved(box.x(), box.y());
    }

    public Optional<Bounds> bounds(StateSet states) {
        return cells.bounds(states)
                .map(own -> new Bounds(own.x().add(x), own.y().add(y), own.width(), own.height()));
    }

    /** Moves the origin near a compact pattern that has travelled very far, so that its coordinates fit a long. */
    public PlacedCells nearOrigin() {
        if (cells instanceof Quadtree tree && !tree.isWithinReach()) {
            Bounds box = tree.bounds(StateSet.OCCUPIED).orElseThrow();
            if (box.width().max(box.height()).bitLength() < 60) {
                BigInteger dx = box.x().shiftRight(60).shiftLeft(60);
                BigInteger dy = box.y().shiftRight(60).shiftLeft(60);
                return new PlacedCells(Quadtrees.moved(tree, dx.negate(), dy.negate()), x.add(dx), y.add(dy));
            }
        }
        return this;
    }

    public int stateAt(long column, long row) {
        if (x.signum() == 0 && y.signum() == 0 && Region.ALL.contains(column, row)) {
            return cells.stateAt(column, row);
        }
        BigInteger ownX = BigInteger.valueOf(column).subtract(x);
        BigInteger ownY = BigInteger.valueOf(row).subtract(y);
        if (cells instanceof Quadtree tree) {
            return tree.stateAt(ownX, ownY);
        }
        Region cell = Region.clipped(ownX, ownY, BigInteger.ONE, BigInteger.ONE);
        return cell.contains(cell.left(), cell.top()) ? cells.stateAt(cell.left(), cell.top()) : 0;
    }

    /**
     * Returns the cells that lie on a board of this size. A width or height of 0 means no bound in that direction. In
     * each bounded direction, the origin of the result is 0.
     */
    public PlacedCells croppedTo(int width, int height) {
        if ((width == 0 || height == 0) && cells instanceof Quadtree tree && !tree.isWithinReach()) {
            // Cells far along an endless strip must not be lost, so they are first given a nearby origin.
            return asBlocks(Limits.EXPANDED_CELLS, "a pattern on an endless strip")
                    .croppedTo(width, height);
        }
        BigInteger keptX = width == 0 ? x : BigInteger.ZERO;
        BigInteger keptY = height == 0 ? y : BigInteger.ZERO;
        BigInteger moveX = x.subtract(keptX);
        BigInteger moveY = y.subtract(keptY);
        if (cells instanceof Quadtree tree && (moveX.bitLength() > 60 || moveY.bitLength() > 60)) {
            return new PlacedCells(Quadtrees.moved(tree, moveX, moveY), keptX, keptY).croppedTo(width, height);
        }
        Region board = Region.clipped(x.negate(), y.negate(), BigInteger.valueOf(width), BigInteger.valueOf(height));
        Region region = new Region(
                width == 0 ? -Region.REACH : board.left(),
                height == 0 ? -Region.REACH : board.top(),
                width == 0 ? Region.REACH : board.right(),
                height == 0 ? Region.REACH : board.bottom());
        return new PlacedCells(Algebra.copy(cells, region, moveX.longValue(), moveY.longValue()), keptX, keptY);
    }
}
