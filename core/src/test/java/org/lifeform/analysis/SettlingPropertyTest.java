package org.lifeform.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** Compares the search with looking at every generation. */
class SettlingPropertyTest {
    private static final int LIMIT = 300;

    @Property(tries = 150, seed = "6")
    void onABoardItFindsTheFirstGenerationThatComesBack(
            @ForAll @IntRange(max = 4) int type,
            @ForAll @IntRange(min = 1, max = 7) int width,
            @ForAll @IntRange(min = 1, max = 7) int height,
            @ForAll boolean wraps,
            @ForAll long seed) {
        Board board = wraps ? Board.wrapped(width, height) : Board.withDeadEdges(width, height);
        Pattern soup = Pattern.random(Rule.of(CellType.builtIn().get(type)), board, 0.4, seed);
        Identification answer = Identifier.identify(soup, LIMIT, () -> false);
        Map<List<Integer>, Integer> seen = new HashMap<>();
        try (Universe universe = Universe.of(soup)) {
            for (int generation = 0; generation <= LIMIT; generation++, universe.advance(1)) {
                if (universe.population().signum() == 0) {
                    assertThat(answer.kind()).isEqualTo(Identification.Kind.DIES_OUT);
                    assertThat(answer.settlesAt()).contains(BigInteger.valueOf(generation));
                    return;
                }
                List<Integer> states = new ArrayList<>();
                for (int cell = 0; cell < width * height; cell++) {
                    states.add(universe.get(cell % width, cell / width));
                }
                Integer first = seen.putIfAbsent(states, generation);
                if (first != null) {
                    assertThat(answer.settlesAt()).contains(BigInteger.valueOf(first));
                    long period = answer.period().orElseThrow();
                    assertThat(answer.dx().isPresent() ? (generation - first) % period : generation - first - period)
                            .isZero();
                    assertThat(answer.census().orElseThrow()).isNotEmpty();
                    return;
                }
            }
        }
        assertThat(answer.stopsAt().orElse(BigInteger.valueOf(LIMIT + 1)).intValue() > LIMIT
                        || answer.dx().isPresent())
                .isTrue();
    }

    /** On any lane, a glider and a block have settled from the start exactly if each goes on as it would alone. */
    @Property(tries = 60, seed = "6")
    void aNearMissIsNoMeeting(@ForAll @IntRange(min = -9, max = 9) int lane, @ForAll boolean late) {
        int distance = late ? 60 : 12;
        Pattern both = new Drawings(Rule.LIFE)
                .add(Drawings.GLIDER, 0, 0)
                .add(Drawings.BLOCK, distance + lane, distance)
                .build();
        Set<CellList.Cell> block = cells(new Drawings(Rule.LIFE)
                .add(Drawings.BLOCK, distance + lane, distance)
                .build());
        boolean undisturbed = true;
        try (Universe together = Universe.of(both);
                Universe alone = Universe.of(Drawings.life(Drawings.GLIDER))) {
            for (int generation = 0; generation < 320 && undisturbed; generation++) {
                Set<CellList.Cell> expected = cells(alone.snapshot());
                expected.addAll(block);
                undisturbed = cells(together.snapshot()).equals(expected);
                together.advance(1);
                alone.advance(1);
            }
        }
        Identification answer = Identifier.identify(both, 0, () -> false);
        assertThat(answer.settlesAt().isPresent()).isEqualTo(undisturbed);
    }

    private static Set<CellList.Cell> cells(Pattern pattern) {
        CellList list = CellList.of(pattern);
        Set<CellList.Cell> cells = new HashSet<>();
        for (int i = 0; i < list.size(); i++) {
            cells.add(list.get(i));
        }
        return cells;
    }
}
