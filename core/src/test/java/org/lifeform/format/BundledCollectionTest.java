package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** Checks each bundled pattern against what is published of it, which a mistyped cell would not survive. */
class BundledCollectionTest {
    /** The live cells as 1000 * row + column, counted from the corner of their bounds. */
    private static TreeSet<Integer> shape(Universe universe) {
        Bounds bounds = universe.bounds().orElseThrow();
        Frame frame = universe.read(new Viewport(
                bounds.x(),
                bounds.y(),
                bounds.width().intValue(),
                bounds.height().intValue(),
                0));
        TreeSet<Integer> cells = new TreeSet<>();
        for (int row = 0; row < frame.viewport().height(); row++) {
            for (int column = 0; column < frame.viewport().width(); column++) {
                if (frame.density(column, row) > 0) {
                    cells.add(row * 1000 + column);
                }
            }
        }
        return cells;
    }

    private static List<Integer> populations(String name, int from, int step, int count) {
        List<Integer> populations = new ArrayList<>();
        try (Universe universe = Universe.of(Patterns.bundled(name))) {
            while (populations.size() < count) {
                universe.advance(populations.isEmpty() ? from : step);
                populations.add(universe.population().intValue());
            }
        }
        return populations;
    }

    @ParameterizedTest
    @CsvSource({
        "toad, 2, 0, 0", "beacon, 2, 0, 0", "pulsar, 3, 0, 0", "figure-eight, 8, 0, 0", "galaxy, 8, 0, 0",
        "tumbler, 14, 0, 0", "pentadecathlon, 15, 0, 0", "queen-bee, 30, 0, 0", "twin-bees, 46, 0, 0", "lwss, 4, 2, 0",
        "mwss, 4, 2, 0", "hwss, 4, 2, 0", "weekender, 7, 0, 2", "loafer, 7, 1, 0", "copperhead, 10, 0, 1",
        "bomber, 48, 8, 8", "show-conway, 240, 0, 0"
    })
    void firstRepeatsAfterItsPeriodHavingMovedSoFar(String name, int period, int across, int down) {
        try (Universe universe = Universe.of(Patterns.bundled(name))) {
            TreeSet<Integer> start = shape(universe);
            Bounds before = universe.bounds().orElseThrow();
            for (int generation = 1; generation <= period; generation++) {
                universe.advance(1);
                assertThat(shape(universe).equals(start))
                        .as("repeats at " + generation)
                        .isEqualTo(generation == period);
            }
            Bounds after = universe.bounds().orElseThrow();
            assertThat(after.x().subtract(before.x()).abs()).isEqualTo(across);
            assertThat(after.y().subtract(before.y()).abs()).isEqualTo(down);
        }
    }

    @ParameterizedTest
    @CsvSource({"gosper-gun, 30, 5", "simkin-gun, 120, 5", "ten-cells, 288, 32"})
    void growsBySoManyCellsInEachPeriod(String name, int period, int cells) {
        List<Integer> later = populations(name, 3000, period, 3);
        assertThat(later).containsExactly(later.get(0), later.get(0) + cells, later.get(0) + 2 * cells);
    }

    @Test
    void thePufferTrainSettlesToPeriod140AtHalfTheSpeedOfLight() {
        // Oscillators of period 3 in its wake make the population's period three times its own.
        List<Integer> later = populations("puffer-train", 5600, 3 * 140, 4);
        int growth = later.get(1) - later.get(0);
        assertThat(growth).isPositive().isEqualTo(later.get(2) - later.get(1)).isEqualTo(later.get(3) - later.get(2));
        try (Universe universe = Universe.of(Patterns.bundled("puffer-train"))) {
            universe.advance(140);
            assertThat(universe.bounds().orElseThrow().y()).isEqualTo(-70);
        }
    }

    @ParameterizedTest
    @CsvSource({"diehard, 130, 0", "acorn, 5206, 633", "rabbits, 17331, 1744"})
    void settlesAtItsLifespan(String name, int lifespan, int population) {
        List<Integer> around = populations(name, lifespan - 2, 2, 3);
        assertThat(around.subList(1, 3)).containsOnly(population);
        assertThat(around.get(0)).isNotEqualTo(population);
    }

    @Test
    void theReplicatorIsTwoAfter12Generations() {
        try (Universe universe = Universe.of(Patterns.bundled("replicator"))) {
            TreeSet<Integer> one = shape(universe);
            TreeSet<Integer> two = new TreeSet<>(one);
            one.forEach(cell -> two.add(cell + 4004));
            universe.advance(12);
            assertThat(shape(universe)).isEqualTo(two);
        }
    }

    @Test
    void eachCellTypeHasAShowThatIsStillBusyAfter300Generations() {
        for (CellType type : CellType.builtIn()) {
            Pattern show = Patterns.bundled("show-" + type.name());
            assertThat(show.rule()).isEqualTo(Rule.of(type));
            try (Universe universe = Universe.of(show)) {
                universe.advance(300);
                TreeSet<Integer> before = shape(universe);
                universe.advance(6);
                before.removeAll(shape(universe));
                assertThat(before).as(type.name()).hasSizeGreaterThan(100);
            }
        }
    }
}
