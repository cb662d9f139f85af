package org.lifeform.engine.internal.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MemosTest {
    private final Nodes nodes = new Nodes(4, 4, 1 << 24);
    private final Memos memos = nodes.memos;

    private int leaf(long cells) {
        return nodes.leaf(new long[] {cells, 0, 0, 0});
    }

    private int nodeOver(long cells) {
        return nodes.node(0, leaf(cells), 0, 0);
    }

    @Test
    void resultsAndStepsFollowTheirNodesThroughACollection() {
        // More garbage than a block of steps, so that the nodes move to another block.
        for (int garbage = 100; garbage < 10_000; garbage++) {
            nodeOver(garbage);
        }
        int slow = nodeOver(1);
        int fast = nodeOver(2);
        memos.recordShort(slow, leaf(3), 2);
        memos.recordFullSpeed(fast, leaf(4));

        int root = Collector.collect(nodes, nodes.node(slow, fast, 0, 0), List.of(slow, fast));

        int movedSlow = nodes.child(root, 0);
        int movedFast = nodes.child(root, 1);
        assertThat(movedSlow).isLessThan(slow - 2000);
        assertThat(Memos.isShort(nodes.inner.memo(movedSlow))).isTrue();
        assertThat(memos.step(movedSlow)).isEqualTo(2);
        assertThat(nodes.result(movedSlow)).isEqualTo(leaf(3));
        assertThat(Memos.isFullSpeed(nodes.inner.memo(movedFast))).isTrue();
        assertThat(nodes.result(movedFast)).isEqualTo(leaf(4));
    }

    @Test
    void aNewNodeDoesNotInheritTheMemoOfACollectedOne() {
        int root = nodeOver(1);
        int dropped = nodeOver(2);
        memos.recordFullSpeed(dropped, leaf(1));

        Collector.keepOnly(nodes, root);

        assertThat(nodeOver(3)).isEqualTo(dropped);
        assertThat(nodes.inner.memo(dropped)).isEqualTo(Memos.NONE);
    }

    @Test
    void notingReuseChangesNeitherResultNorStep() {
        int slow = nodeOver(1);
        int fast = nodeOver(2);
        memos.recordShort(slow, leaf(3), 1);
        memos.recordFullSpeed(fast, 0);
        for (int node : List.of(slow, fast)) {
            assertThat(memos.isReused(node, nodes.inner.memo(node))).isFalse();
            memos.noteReuse(node, nodes.inner.memo(node));
            assertThat(memos.isReused(node, nodes.inner.memo(node))).isTrue();
        }
        assertThat(memos.step(slow)).isEqualTo(1);
        assertThat(nodes.result(slow)).isEqualTo(leaf(3));
        assertThat(nodes.result(fast)).isZero();
        assertThat(Memos.isFullSpeed(nodes.inner.memo(fast))).isTrue();
    }
}
