package org.lifeform.engine;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class SimpleEngineTest {
    private static final EngineOptions SIMPLE = EngineOptions.defaults().withEngine(EngineKind.SIMPLE);

    private static Pattern glider() {
        return Pattern.builder(Rule.LIFE)
                .set(1, 0, 1)
                .set(2, 1, 1)
                .set(0, 2, 1)
                .set(1, 2, 1)
                .set(2, 2, 1)
                .build();
    }

    @Test
    void gliderMovesOneCellDiagonallyInFourGenerations() {
        Universe universe = Universe.of(glider(), SIMPLE);
        universe.advance(40);
        assertThat(universe.population()).isEqualTo(5);
        assertThat(universe.bounds()).contains(Bounds.of(10, 10, 3, 3));
    }

    @Test
    void gliderComesRoundAWrappedBoard() {
        Universe universe = Universe.of(glider().withBoard(Board.wrapped(8, 8)), SIMPLE);
        universe.advance(32);
        assertThat(universe.bounds()).contains(Bounds.of(0, 0, 3, 3));
    }

    @Test
    void gliderBecomesABlockInADeadCorner() {
        Universe universe = Universe.of(glider().withBoard(Board.withDeadEdges(8, 8)), SIMPLE);
        universe.advance(32);
        assertThat(universe.bounds()).contains(Bounds.of(6, 6, 2, 2));
    }

    @Test
    void aCellOnAWrappedBoardOfOneIsAllEightOfItsNeighbours() {
        Pattern one = Pattern.builder(Rule.of(CellType.AMOEBA)).set(0, 0, 1).build();
        Universe universe = Universe.of(one.withBoard(Board.wrapped(1, 1)), SIMPLE);
        universe.advance(1);
        assertThat(universe.get(0, 0)).isEqualTo(1);
    }

    @Property(seed = "1", tries = 5)
    void aBlockStaysWhereverItIs(@ForAll int x, @ForAll int y) {
        Pattern block = Pattern.builder(Rule.LIFE)
                .set(x, y, 1)
                .set(x + 1L, y, 1)
                .set(x, y + 1L, 1)
                .set(x + 1L, y + 1L, 1)
                .build();
        Universe universe = Universe.of(block, SIMPLE);
        universe.advance(3);
        assertThat(universe.bounds()).contains(Bounds.of(x, y, 2, 2));
    }
}
