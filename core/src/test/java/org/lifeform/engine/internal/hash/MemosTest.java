package org.lifeform.engine.internal.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class MemosTest {
    private final Nodes nodes = new Nodes(4, 4, 1 << 24);

    private int leaf(long cells) {
        return nodes.leaf(new long[] {cells, 0, 0, 0});
    }

    private int nodeOver(long cells) {
        return nodes.node(0, leaf(cells), 0, 0);
    }

    private int question(int node, int step) {
        int spelt = new Distance(BigInteger.valueOf(step), 5, nodes).shortStepLeaf(5);
        return nodes.node(node, spelt, spelt, 0);
    }

    @Test
    void resultsOfEveryStepFollowTheirNodeThroughACollection() {
        for (int garbage = 100; garbage < 10_000; garbage++) {
            nodeOver(garbage);
        }
        int node = nodeOver(1);
        nodes.inner.setMemo(node, Memos.of(leaf(8)));
        nodes.inner.setMemo(question(node, 3), Memos.of(leaf(3)) | Memos.REUSED);
        nodes.inner.setMemo(question(node, 4), Memos.of(leaf(4)));

        int moved = Collector.collect(nodes, node, List.of(), Collector.MOVES_BETWEEN_CHECKS);

        assertThat(moved).isLessThan(node - 2000);
        assertThat(nodes.result(moved)).isEqualTo(leaf(8));
        assertThat(nodes.result(question(moved, 3))).isEqualTo(leaf(3));
        assertThat(nodes.result(question(moved, 4))).isEqualTo(leaf(4));
        assertThat(nodes.inner.memo(question(moved, 5))).isEqualTo(Memos.NONE);
    }

    @Test
    void aNewNodeDoesNotInheritTheMemoOfACollectedOne() {
        int root = nodeOver(1);
        int dropped = nodeOver(2);
        nodes.inner.setMemo(dropped, Memos.of(leaf(1)));

        Collector.keepOnly(nodes, root);

        assertThat(nodeOver(3)).isEqualTo(dropped);
        assertThat(nodes.inner.memo(dropped)).isEqualTo(Memos.NONE);
    }

    @Test
    void aClaimIsGrantedOncePerAttemptAndIsNoResult() {
        int node = nodeOver(1);

        assertThat(nodes.inner.claim(node, 1)).isTrue();
        assertThat(nodes.inner.claim(node, 1)).isFalse();
        assertThat(nodes.result(node)).isZero();
        assertThat(nodes.inner.claim(node, 2)).isTrue();
        nodes.inner.setMemo(node, Memos.of(0));
        assertThat(nodes.inner.claim(node, 3)).isFalse();
    }

    @Test
    void aCancellationWhileSquaresMoveLeavesTheRootWhole() {
        int early = nodeOver(1);
        for (int cells = 100; cells < 1000; cells++) {
            nodeOver(10_000 + cells);
            nodes.inner.setMemo(nodeOver(cells), Memos.of(leaf(1)));
        }
        int root = nodes.node(early, 0, 0, nodeOver(2));
        nodes.cancellation.watch(() -> true);

        int moved = Collector.collect(nodes, root, List.of(), 100);

        assertThat(nodes.inner.end()).isEqualTo(4);
        assertThat(nodes.node(nodeOver(1), 0, 0, nodeOver(2))).isEqualTo(moved);
        assertThat(nodes.cancellation.isAskedFor()).isTrue();
    }
}
