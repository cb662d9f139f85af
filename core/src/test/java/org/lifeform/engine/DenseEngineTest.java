package org.lifeform.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.dense.DenseEngine;
import org.lifeform.engine.internal.simple.SimpleEngine;
import org.lifeform.kernel.bytecode.BytecodeCompiler;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class DenseEngineTest {
    private static final long MEMORY = 1L << 30;
    private static final int[] WIDTHS = {64, 128, 256, 512};

    /** Around the sizes at which a board takes another panel, slice, band or ghost, or is read another way. */
    private static final int[] SIZES = {
        1, 2, 3, 7, 8, 9, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513, 704, 705, 1137, 1984,
        1985, 4096, 4097
    };

    private static Board board(Random random, int width, int height) {
        return random.nextBoolean() ? Board.wrapped(width, height) : Board.withDeadEdges(width, height);
    }

    private static void compare(Pattern pattern, int bits, int threads, Random random, int longestStep) {
        Rule rule = pattern.rule();
        Board board = pattern.board();
        Engine simple = new SimpleEngine(pattern, MEMORY);
        try (Engine dense =
                new DenseEngine(pattern, BytecodeCompiler.ofWidth(rule, Packing.INTERLEAVED, bits), threads, MEMORY)) {
            for (int round = 0; round < 2; round++) {
                PlacedCells before = dense.snapshot();
                PlacedCells expectedBefore = simple.snapshot();
                int generations = 1 + random.nextInt(longestStep);
                Samples.advance(simple, generations);
                Samples.advance(dense, generations);
                Samples.assertSameCells(dense.view(), simple.view(), rule);
                Samples.assertSameCells(before, expectedBefore, rule);
                int x = random.nextInt(board.width());
                int y = random.nextInt(board.height());
                int state = random.nextInt(rule.stateCount());
                simple.set(x, y, state);
                dense.set(x, y, state);
                assertThat(dense.view().stateAt(x, y)).isEqualTo(state);
            }
            assertThat(dense.kernel()).isEqualTo(bits == 64 ? "scalar" : "vector-" + bits);
        }
    }

    private static Pattern soup(Rule rule, Board board, Random random) {
        return Samples.scatter(Pattern.builder(rule), rule, random, 0, 0, board.width(), board.height())
                .build()
                .withBoard(board);
    }

    @Property(seed = "2", tries = 120, shrinking = ShrinkingMode.OFF)
    void anyRuleOnAnyBoardMatchesSimple(@ForAll Random random) {
        Rule rule = Samples.anyRule(random, 10);
        int area = 6000 / (rule.range() * rule.range());
        int length = SIZES[random.nextInt(SIZES.length)];
        int breadth = 1 + random.nextInt(Math.max(1, Math.min(20, area / length)));
        Board board = random.nextInt(3) > 0 ? board(random, length, breadth) : board(random, breadth, length);
        compare(
                soup(rule, board, random),
                WIDTHS[random.nextInt(4)],
                1 + random.nextInt(4),
                random,
                1 + 10 / rule.range());
    }

    @Test
    void everySizeMatchesSimpleWithBothEdges() {
        Random random = new Random(3);
        for (int size : SIZES) {
            for (Board board : List.of(
                    Board.wrapped(size, 3),
                    Board.withDeadEdges(size, 4),
                    Board.wrapped(3, size),
                    Board.withDeadEdges(4, size))) {
                compare(
                        soup(Rule.of(CellType.AMOEBA), board, random),
                        WIDTHS[random.nextInt(4)],
                        1 + random.nextInt(4),
                        random,
                        10);
            }
        }
    }

    @Test
    void tinyWrappedBoardsCountEachOffsetOnce() {
        Random random = new Random(4);
        for (int size = 0; size < 25; size++) {
            compare(
                    soup(Rule.of(CellType.FRIENDLY), Board.wrapped(1 + size % 5, 1 + size / 5), random),
                    64,
                    1,
                    random,
                    9);
        }
    }

    /** One 5 by 5 patch for each state and count, so that every entry of every transition is used. */
    @ParameterizedTest
    @ValueSource(ints = {64, 128, 256, 512})
    void everyTypeAtEveryCountMatchesSimple(int bits) {
        Random random = new Random(bits);
        for (CellType type : CellType.builtIn()) {
            Rule rule = Rule.of(type);
            int side = 2 * rule.range() + 1;
            Pattern.Builder cells = Pattern.builder(rule);
            for (int state = 0; state < rule.stateCount(); state++) {
                for (int count = 0; count < side * side; count++) {
                    List<Integer> places = new ArrayList<>(
                            IntStream.range(0, side * side).boxed().toList());
                    places.remove(side * side / 2);
                    Collections.shuffle(places, random);
                    for (int place : places.subList(0, count)) {
                        cells.set(
                                5 * count + place % side,
                                5 * state + place / side,
                                1 + 2 * random.nextInt(rule.stateCount() / 2));
                    }
                    cells.set(5 * count + rule.range(), 5 * state + rule.range(), state);
                }
            }
            compare(cells.build().withBoard(Board.withDeadEdges(125, 30)), bits, 1, random, 1);
        }
    }

    /** Only a large board has sweeps of several generations. Patches lie in its corners, on its edges and within. */
    @Property(seed = "5", tries = 40, shrinking = ShrinkingMode.OFF)
    void sweepsOfSeveralGenerationsMatchSimple(@ForAll Random random) {
        Rule rule = Samples.anyRule(random, 2);

        int width = 64 * (32 + random.nextInt(260)) - (random.nextBoolean() ? 0 : random.nextInt(64));
        int height = 32 + random.nextInt(random.nextBoolean() ? 100 : 1200);
        Pattern.Builder cells = Pattern.builder(rule);
        int[] lefts = {0, random.nextInt(width - 6), width - 6};
        int[] tops = {0, random.nextInt(height - 6), height - 6};
        for (int patch = 0; patch < 9; patch++) {
            Samples.scatter(cells, rule, random, lefts[patch % 3], tops[patch / 3], 6, 6);
        }
        compare(
                cells.build().withBoard(board(random, width, height)),
                64,
                1 + random.nextInt(2),
                random,
                18 / rule.range());
    }

    @Test
    void aNarrowViewOfAWideBoardHasTheCellsThatWerePutThere() {
        Pattern soup = Pattern.random(Rule.LIFE, Board.withDeadEdges(20_011, 70), 0.5, 6);
        try (Engine dense = Samples.dense(soup, 1, MEMORY)) {
            for (int left = 0; left < 20_011; left += 37) {
                Region view = new Region(left, 60, left + 50, 69);
                assertThat(blocks(dense.view(), view)).isNotEmpty().isEqualTo(blocks(soup.cells(), view));
            }
        }
    }

    private static List<String> blocks(PlacedCells placed, Region region) {
        List<String> blocks = new ArrayList<>();
        placed.cells().forEachBlock(region, (x, y, words) -> blocks.add(x + " " + y + " " + Arrays.toString(words)));
        return blocks;
    }

    /** Patches across the seams of bands and the board's edges, on a board large enough to be shared out. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void threadsShareALargeBoard(int threads) {
        Random random = new Random(threads);
        Rule rule = threads % 2 == 0 ? Rule.LIFE : Rule.of(CellType.MORPHING);
        for (Board board : List.of(Board.wrapped(4500, 1100), Board.withDeadEdges(4500, 1100))) {
            Pattern.Builder cells = Samples.scatter(Pattern.builder(rule), rule, random, 0, 0, 4, 1100);
            Pattern pattern = Samples.scatter(cells, rule, random, 4497, 0, 3, 1100)
                    .build()
                    .withBoard(board);
            Engine simple = new SimpleEngine(pattern, MEMORY);
            try (Engine dense = new DenseEngine(
                    pattern, BytecodeCompiler.ofWidth(rule, Packing.INTERLEAVED, 64), threads, MEMORY)) {
                Samples.advance(simple, 19);
                Samples.advance(dense, 19);
                Samples.assertSameCells(dense.view(), simple.view(), rule);
                assertThat(dense.threads()).isEqualTo(threads);
            }
        }
    }
}
