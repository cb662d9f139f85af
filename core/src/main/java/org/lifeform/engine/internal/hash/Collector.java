package org.lifeform.engine.internal.hash;

import java.util.Arrays;

/**
 * Makes room in {@link Nodes} by sliding the squares worth keeping to the front. It keeps as much as leaves room to
 * work: every result that was reused since the last collection, or else the results of what the roots hold, or else the
 * roots alone.
 */
final class Collector {
    private static final double MOST_TO_KEEP = 0.7;

    /** With less room than this leaves, nearly all the time would go on collecting. */
    private static final double MOST_TO_NEED = 0.9;

    private final Nodes nodes;
    private final long[] words;

    /** A bit for every word that is kept. A square's new index is the number of them before it. */
    private final long[] kept;

    private int keptWords;
    private int[] keptBefore = {};

    private Collector(Nodes nodes) {
        this.nodes = nodes;
        this.words = nodes.words;
        this.kept = new long[nodes.leafStarts.length];
    }

    /** Collects, renumbers the roots in place, and returns whether enough room was made. */
    static boolean collect(Nodes nodes, int[] roots) {
        Collector collector = new Collector(nodes);
        for (int generosity = 2; generosity >= 0; generosity--) {
            collector.markAll(roots, generosity);
            if (collector.keptWords <= MOST_TO_KEEP * nodes.words.length) {
                break;
            }
        }
        collector.slide();
        for (int i = 0; i < roots.length; i++) {
            roots[i] = collector.moved(roots[i]);
        }
        nodes.reindex();
        return nodes.end <= MOST_TO_NEED * nodes.words.length;
    }

    private void markAll(int[] roots, int generosity) {
        Arrays.fill(kept, 0);
        keptWords = 0;
        keep(0, Nodes.NODE_WORDS);
        for (int root : roots) {
            mark(root, generosity > 0);
        }
        int index = Nodes.NODE_WORDS;
        while (generosity > 1 && index < nodes.end) {
            boolean leaf = nodes.isLeafAt(index);
            if (!leaf && (words[index + 2] & Nodes.REUSED) != 0) {
                mark(index, true);
            }
            index += leaf ? nodes.leafWords : Nodes.NODE_WORDS;
        }
    }

    private void mark(int square, boolean withResults) {
        int index = square & ~Nodes.LEAF;
        if (isKept(index)) {
            return;
        }
        keep(index, square < 0 ? nodes.leafWords : Nodes.NODE_WORDS);
        if (square > 0) {
            for (int quarter = 0; quarter < 4; quarter++) {
                mark(nodes.child(square, quarter), withResults);
            }
            mark(withResults ? Nodes.low(words[index + 2]) : 0, withResults);
        }
    }

    private boolean isKept(int index) {
        return (kept[index >> 6] >>> index & 1) != 0;
    }

    private void keep(int index, int count) {
        for (int i = index; i < index + count; i++) {
            kept[i >> 6] |= 1L << i;
        }
        keptWords += count;
    }

    private int moved(int square) {
        int index = square & ~Nodes.LEAF;
        return (square & Nodes.LEAF) | (keptBefore[index >> 6] + Long.bitCount(kept[index >> 6] & ((1L << index) - 1)));
    }

    private long movedPair(long pair) {
        return Nodes.pair(moved(Nodes.high(pair)), moved(Nodes.low(pair)));
    }

    private void slide() {
        keptBefore = new int[kept.length];
        for (int i = 1; i < kept.length; i++) {
            keptBefore[i] = keptBefore[i - 1] + Long.bitCount(kept[i - 1]);
        }
        int to = Nodes.NODE_WORDS;
        int from = Nodes.NODE_WORDS;
        while (from < nodes.end) {
            boolean leaf = nodes.isLeafAt(from);
            int size = leaf ? nodes.leafWords : Nodes.NODE_WORDS;
            nodes.leafStarts[from >> 6] &= ~(1L << from);
            if (isKept(from)) {
                if (leaf) {
                    System.arraycopy(words, from, words, to, size);
                    nodes.leafStarts[to >> 6] |= 1L << to;
                } else {
                    slideNode(from, to);
                }
                to += size;
            }
            from += size;
        }
        nodes.end = to;
    }

    private void slideNode(int from, int to) {
        long memo = words[from + 2] & ~Nodes.REUSED;
        int result = Nodes.low(memo);
        words[to] = movedPair(words[from]);
        words[to + 1] = movedPair(words[from + 1]);
        words[to + 2] = isKept(result & ~Nodes.LEAF) ? Nodes.pair(Nodes.high(memo), moved(result)) : 0;
    }
}
