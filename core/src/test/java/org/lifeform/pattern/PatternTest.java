package org.lifeform.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class PatternTest {
    private static final BigInteger FAR = BigInteger.TWO.pow(70);

    private static LiveCell at(long x, long y, int state) {
        return new LiveCell(BigInteger.valueOf(x), BigInteger.valueOf(y), state);
    }

    /** A macrocell tree of the given level, with a block in each square of 8 by 8. */
    private static Pattern blocks(int level) {
        StringBuilder text = new StringBuilder("[M2]\n**$**$\n");
        for (int node = 1; node + 3 <= level; node++) {
            text.append(node + 3).append((" " + node).repeat(4)).append('\n');
        }
        return Patterns.parse(text.toString());
    }

    @Test
    void streamsLiveCellsWithTheirTypes() {
        Pattern pattern = Pattern.builder(Rule.of(CellType.MORPHING))
                .set(-70, 3, CellType.AMOEBA, true)
                .set(1L << 60, -5, CellType.MORPHING, true)
                .set(2, 2, CellType.CONWAY, false)
                .build();

        assertThat(pattern.liveCells()).containsExactlyInAnyOrder(at(-70, 3, 5), at(1L << 60, -5, 1));
        assertThat(List.of(pattern.typeAt(2, 2), pattern.typeAt(9, 9)))
                .containsExactly(CellType.CONWAY, CellType.MORPHING);
        assertThat(Pattern.builder(Rule.LIFE).build().liveCells()).isEmpty();
    }

    @Test
    void streamsCellsHoweverFarApartAndHoweverMany() {
        Pattern gliders = Patterns.parse("x = 13, y = 3\n3o8bo$o11bo$bo8b3o!");
        try (Universe universe = Universe.of(gliders)) {
            universe.advance(FAR.shiftLeft(2), () -> false);
            assertThat(universe.snapshot().liveCells())
                    .containsExactlyInAnyOrderElementsOf(gliders.liveCells()
                            .map(cell -> {
                                BigInteger way = cell.x().intValue() < 5 ? FAR.negate() : FAR;
                                return new LiveCell(cell.x().add(way), cell.y().add(way), 1);
                            })
                            .toList())
                    .hasSize(10);
        }
        assertThat(blocks(100).liveCells().limit(1000).distinct().count()).isEqualTo(1000);
    }

    @Test
    void equalityGoesByRuleBoardAndCells() {
        Pattern blinker = Patterns.bundled("traffic");
        Pattern drawn = Patterns.parse("x = 3, y = 1\n3o!").moved(BigInteger.ONE, BigInteger.TWO);
        assertThat(drawn)
                .isEqualTo(blinker)
                .hasSameHashCodeAs(blinker)
                .isNotEqualTo(blinker.moved(BigInteger.ONE, BigInteger.ZERO))
                .isNotEqualTo(blinker.withRule(Rule.of(CellType.HIGH_LIFE)))
                .isNotEqualTo(blinker.withBoard(Board.withDeadEdges(9, 9)))
                .isNotEqualTo(
                        Pattern.builder(Rule.LIFE).set(1, 2, 1).set(3, 2, 1).build());
        try (Universe universe = Universe.of(blinker)) {
            universe.advance(1);
            assertThat(universe.snapshot()).isNotEqualTo(blinker);
            universe.advance(1);
            assertThat(universe.snapshot()).isEqualTo(blinker);
        }
    }

    @Test
    void deadCellsOfAnotherTypeCountWhereverTheyLie() {
        Rule rule = Rule.of(CellType.MORPHING);
        Pattern one = Pattern.builder(rule).set(0, 0, 1).build();
        for (long x : new long[] {1, -900, 1L << 40}) {
            Pattern other = Pattern.builder(rule)
                    .set(0, 0, 1)
                    .set(x, 0, CellType.CONWAY, false)
                    .build();
            assertThat(one).isNotEqualTo(other);
            assertThat(other).isNotEqualTo(one);
        }
    }

    @Test
    void hugeTreesAreComparedWithoutBeingExpanded() {
        assertThat(blocks(100).moved(FAR, FAR))
                .isEqualTo(blocks(100).moved(FAR, FAR))
                .isNotEqualTo(blocks(99));
    }

    @Test
    void describesItselfInALineAndPrintsItsCellsIfTheyAreFew() {
        assertThat(Patterns.bundled("glider"))
                .hasToString(
                        "Glider: population 5 in 3 by 3 at (1, 1); B3/S23; unbounded plane; generation 0\n.O.\n..O\nOOO");
        assertThat(blocks(10).toString()).hasLineCount(1);
    }
}
