package org.lifeform.pattern.internal.tree;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.lifeform.pattern.LiveCell;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.rule.Rule;

/** Lists a quadtree's live cells lazily, one leaf at a time, and skips the empty nodes. */
public final class TreeWalk extends Spliterators.AbstractSpliterator<LiveCell> {
    private final Quadtree tree;
    private final Rule rule;
    private final Deque<Square> squares = new ArrayDeque<>();
    private final Deque<LiveCell> found = new ArrayDeque<>();

    private record Square(int node, int level, BigInteger x, BigInteger y) {}

    private TreeWalk(PlacedCells cells, Rule rule) {
        super(Long.MAX_VALUE, ORDERED | NONNULL | IMMUTABLE);
        this.tree = Quadtrees.of(cells.cells());
        this.rule = rule;
        squares.push(new Square(
                tree.root(),
                tree.level(),
                cells.x().subtract(tree.half()),
                cells.y().subtract(tree.half())));
    }

    public static Stream<LiveCell> liveCells(PlacedCells cells, Rule rule) {
        return StreamSupport.stream(new TreeWalk(cells, rule), false);
    }

    @Override
    public boolean tryAdvance(Consumer<? super LiveCell> action) {
        while (found.isEmpty() && !squares.isEmpty()) {
            Square square = squares.pop();
            if (square.level == Quadtree.LEAF_LEVEL) {
                read(square);
            } else {
                divide(square);
            }
        }
        if (found.isEmpty()) {
            return false;
        }
        action.accept(found.remove());
        return true;
    }

    private void divide(Square square) {
        BigInteger side = BigInteger.ONE.shiftLeft(square.level - 1);
        for (int quarter = 3; quarter >= 0; quarter--) {
            int node = tree.child(square.node, quarter);
            if (node != 0) {
                squares.push(new Square(
                        node,
                        square.level - 1,
                        quarter % 2 == 0 ? square.x : square.x.add(side),
                        quarter < 2 ? square.y : square.y.add(side)));
            }
        }
    }

    private void read(Square leaf) {
        for (int y = 0; y < Quadtree.LEAF_SIDE; y++) {
            for (int x = 0; x < Quadtree.LEAF_SIDE; x++) {
                int state = tree.leafState(leaf.node, x, y);
                if (rule.isAlive(state)) {
                    found.add(
                            new LiveCell(leaf.x.add(BigInteger.valueOf(x)), leaf.y.add(BigInteger.valueOf(y)), state));
                }
            }
        }
    }
}
