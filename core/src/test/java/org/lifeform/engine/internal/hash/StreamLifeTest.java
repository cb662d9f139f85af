package org.lifeform.engine.internal.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.pattern.internal.tree.Quadtrees;
import org.lifeform.rule.Rule;

class StreamLifeTest {
    private static final Pattern GLIDER = Patterns.parse("bo$2bo$3o!");
    private static final Pattern LIGHTWEIGHT = Patterns.parse("bo2bo$o$o3bo$4o!");

    /**
     * Streams of ships pass each other at random distances, some so close that they collide. Beside them lie blocks, or
     * small patterns that do not stand still. All of it is then turned at random.
     */
    private static Pattern streams(Random random, Rule rule) {
        boolean isDiagonal = random.nextBoolean();
        Pattern all = Pattern.builder(Rule.LIFE).build();
        int across = 0;
        for (int stream = 2 + random.nextInt(3); stream >= 0; stream--) {
            Pattern ship = (isDiagonal ? GLIDER : LIGHTWEIGHT).turned(stream % 2 * 2);
            Pattern part = stream > 0 ? ship : Patterns.parse(random.nextBoolean() ? "2o$2o!" : "3o$obo$obo$3o$obo!");
            for (int along = 0; along < 12_000; along += stream > 0 ? 20 + random.nextInt(60) : 3000) {
                all = all.plus(part.moved(along, across + (isDiagonal ? along : 0)));
            }
            across += random.nextInt(12) == 0 ? 4 + random.nextInt(30) : 38 + random.nextInt(100);
        }
        return all.turned(random.nextInt(4))
                .moved(random.nextInt(64), random.nextInt(64))
                .withRule(rule);
    }

    /**
     * Following streams that lie far apart, as Gemini's do, or very long ones, as in Gotts dots, is slower than plain
     * HashLife.
     */
    @ParameterizedTest
    @CsvSource({"60, 500, true", "500, 500, false", "60, 500000, false"})
    void onlyStreamsThatPassCloselyInASmallNodeAreFollowed(int gap, int length, boolean isFollowed) {
        Quadtree tree = Quadtrees.of(LIGHTWEIGHT
                .plus(LIGHTWEIGHT.turned(2).moved(length, gap))
                .cells()
                .cells());
        Leaves leaves = new PlaneLeaves(Plan.kernelOf(Rule.LIFE, Packing.ADJACENT), 1 << 24);

        int result =
                new StreamLife(leaves, Heading.HORIZONTAL, 1 << 24).solve(TreeCopy.into(leaves, tree, 1), tree.level());

        assertThat(result != StreamLife.UNSOLVED).isEqualTo(isFollowed);
    }

    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @ParameterizedTest
    @CsvSource({"B3/S23, 1, 2000000", "B3/S23, 2, 2500000", "B3/S23, 3, 200000000", "B38/S23, 2, 3000000"})
    void givesTheCellsOfHashLifeUnderCollectionsAndCancellations(String notation, int threads, long memory) {
        Rule rule = Rule.parse(notation);
        Kernel kernel = Plan.kernelOf(rule, Packing.ADJACENT);
        Random random = new Random(memory);
        int followed = 0;
        int collections = 0;
        for (int round = 0; round < 3; round++) {
            Pattern start = streams(random, rule);
            try (HashEngine stream =
                            new HashEngine(start, bytes -> new PlaneLeaves(kernel, bytes), threads, memory, 0, true);
                    Universe hash = Universe.of(start, EngineOptions.defaults().withEngine(EngineKind.HASH))) {
                for (int stride = 0; stride < 16; stride++) {
                    int[] questionsLeft = {stride % 3 == 2 ? random.nextInt(3) : Integer.MAX_VALUE};
                    hash.advance(
                            stream.stride(BigInteger.valueOf(1 + random.nextInt(2000)), () -> questionsLeft[0]-- <= 0)
                                    .longValue());
                }
                assertThat(start.withCells(stream.view())).isEqualTo(hash.snapshot());
                followed += stream.hasFollowedStreams() ? 1 : 0;
                collections += stream.collections();
            }
        }
        assertThat(followed).as("patterns in which streams were followed").isPositive();
        assertThat(collections > 0).isEqualTo(memory < 100_000_000);
    }
}
