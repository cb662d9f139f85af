package org.lifeform.analysis.internal;

import java.util.stream.IntStream;

/** Keeps the numbers from 0 up in disjoint sets, which can be joined. Each number starts in a set of its own. */
public final class UnionFind {
    private final int[] parents;
    private int sets;

    public UnionFind(int size) {
        parents = IntStream.range(0, size).toArray();
        sets = size;
    }

    /** Returns the lowest number in the set that holds {@code member}. */
    public int root(int member) {
        int root = member;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    public void join(int one, int other) {
        int first = root(one);
        int second = root(other);
        parents[Math.max(first, second)] = Math.min(first, second);
        sets -= first == second ? 0 : 1;
    }

    public boolean isOneSet() {
        return sets == 1;
    }
}
