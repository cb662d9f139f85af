package org.lifeform.format.internal.macrocell;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.lifeform.format.internal.Headers;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.pattern.internal.tree.Quadtrees;
import org.lifeform.rule.internal.Diagram;

/** Writes Golly's macrocell format: each distinct node once, after its quarters. */
public final class MacrocellWriter {
    private static final int BITMAP_LEVEL = 3;

    private final Quadtree tree;
    private final TextSink out;
    private final boolean twoStates;

    // For each node of the quadtree, the number that it has in the file, or 0 if it has not been written yet.
    private final int[] innerNumbers;
    private final int[] leafNumbers;
    private final Map<Part, Integer> partNumbers = new HashMap<>();
    private int written;

    /** Identifies a square smaller than a quadtree leaf, by its bitmap or by the numbers of its four quarters. */
    private record Part(int level, long north, long south) {}

    private MacrocellWriter(Quadtree tree, TextSink out, boolean twoStates) {
        this.tree = tree;
        this.out = out;
        this.twoStates = twoStates;
        this.innerNumbers = new int[tree.innerCount()];
        this.leafNumbers = new int[tree.leafCount()];
    }

    public static void write(Pattern pattern, TextSink out) {
        PlacedCells cells = Headers.centred(pattern);
        Quadtree tree = Quadtrees.moved(
                Quadtrees.of(cells.cells()), cells.x(), cells.y().subtract(BigInteger.ONE));
        out.line("[M2] (Lifeform)");
        out.line("#R " + Headers.rule(pattern));
        if (pattern.generation().signum() > 0) {
            out.line("#G " + pattern.generation());
        }
        Headers.writeTagged(pattern, out);
        Headers.writeDefinitions(pattern.rule(), "#C ", out);
        // Under a rule table Golly wants leaves of 2 by 2 cells, even with two states.
        new MacrocellWriter(
                        tree,
                        out,
                        pattern.rule().stateCount() == 2 && !(pattern.rule().behaviour() instanceof Diagram))
                .root();
    }

    /** Writes the whole tree. Empty outer levels are left out, or the tree would grow deeper with every save. */
    private void root() {
        int level = tree.level();
        int[] quarters = new int[4];
        Arrays.setAll(quarters, i -> tree.child(tree.root(), i));
        for (; level > Quadtree.LEAST_ROOT_LEVEL && hasMargin(quarters); level--) {
            Arrays.setAll(quarters, i -> tree.child(quarters[i], 3 - i));
        }
        for (int i = 0; i < quarters.length; i++) {
            quarters[i] = node(quarters[i], level - 1);
        }
        if (written > 0) {
            writeNode(level, quarters);
        }
    }

    private boolean hasMargin(int[] quarters) {
        return IntStream.range(0, 16).allMatch(i -> i % 4 == 3 - i / 4 || tree.child(quarters[i / 4], i % 4) == 0);
    }

    private int node(int node, int level) {
        int[] numbers = level == Quadtree.LEAF_LEVEL ? leafNumbers : innerNumbers;
        if (node != 0 && numbers[node] == 0) {
            int[] quarters = new int[4];
            for (int i = 0; i < quarters.length; i++) {
                quarters[i] = level == Quadtree.LEAF_LEVEL
                        ? part(node, BITMAP_LEVEL, i % 2 * 8, i / 2 * 8)
                        : node(tree.child(node, i), level - 1);
            }
            numbers[node] = writeNode(level, quarters);
        }
        return numbers[node];
    }

    /** Writes a square within a leaf, and returns its node number in the file. For a single cell, returns its state. */
    private int part(int leaf, int level, int x, int y) {
        if (twoStates) {
            return bitmap(leaf, x, y);
        }
        if (level == 0) {
            return tree.leafState(leaf, x, y);
        }
        int side = 1 << (level - 1);
        int[] quarters = new int[4];
        for (int i = 0; i < quarters.length; i++) {
            quarters[i] = part(leaf, level - 1, x + i % 2 * side, y + i / 2 * side);
        }
        Part part = new Part(level, (long) quarters[0] << 32 | quarters[1], (long) quarters[2] << 32 | quarters[3]);
        return (part.north | part.south) == 0
                ? 0
                : partNumbers.computeIfAbsent(part, unused -> writeNode(level, quarters));
    }

    private int bitmap(int leaf, int x, int y) {
        long bitmap = 0;
        for (int row = 0; row < 8; row++) {
            bitmap |= (tree.leafRow(leaf, 0, y + row) >>> x & 0xff) << (8 * row);
        }
        return bitmap == 0 ? 0 : partNumbers.computeIfAbsent(new Part(BITMAP_LEVEL, bitmap, 0), this::writeBitmap);
    }

    private int writeBitmap(Part part) {
        for (long rows = part.north; rows != 0; rows >>>= 8) {
            for (long cells = rows & 0xff; cells != 0; cells >>= 1) {
                out.put((cells & 1) == 1 ? '*' : '.');
            }
            out.put('$');
        }
        out.put('\n');
        return ++written;
    }

    private int writeNode(int level, int[] quarters) {
        out.number(level);
        for (int quarter : quarters) {
            out.put(' ').number(quarter);
        }
        out.put('\n');
        return ++written;
    }
}
