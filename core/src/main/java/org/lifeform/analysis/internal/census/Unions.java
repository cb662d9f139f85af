package org.lifeform.analysis.internal.census;

import java.util.stream.IntStream;

/** Numbered things, in sets that can be joined. */
final class Unions {
    private final int[] parents;

    Unions(int size) {
        parents = IntStream.range(0, size).toArray();
    }

    /** The lowest number in the same set. */
    int root(int member) {
        int root = member;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    void join(int one, int other) {
        int first = root(one);
        int second = root(other);
        parents[Math.max(first, second)] = Math.min(first, second);
    }
}
