package org.lifeform.engine.internal.hash;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.pattern.internal.tree.Quadtrees;
import org.lifeform.rule.Rule;

class TreeCopyTest {
    @Test
    void aStoreCutDownToOneTreeIsCopiedWhole() {
        Pattern soup = Pattern.random(Rule.LIFE, Board.withDeadEdges(90, 70), 0.3, 1);
        Quadtree tree = Quadtrees.of(soup.cells().cells());
        Leaves leaves = new PlaneLeaves(Plan.kernelOf(Rule.LIFE, Packing.ADJACENT), 1 << 20);
        Nodes nodes = leaves.nodes();
        nodes.node(nodes.leaf(new long[] {1, 2, 3, 4}), 0, 0, 0);
        int root = Collector.keepOnly(nodes, TreeCopy.into(leaves, tree, 1));
        Quadtree copy = TreeCopy.ofAll(nodes, root, tree.level());
        assertThat(copy.leafCount()).isEqualTo(tree.leafCount());
        for (int cell = 0; cell < 90 * 70; cell++) {
            assertThat(copy.stateAt(cell % 90, cell / 90)).isEqualTo(soup.get(cell % 90, cell / 90));
        }
    }
}
