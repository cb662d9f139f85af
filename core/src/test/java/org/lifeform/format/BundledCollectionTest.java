package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.analysis.CommonObjects;
import org.lifeform.analysis.Identifier;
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
        "toad, 2, 0, 0",
        "beacon, 2, 0, 0",
        "pulsar, 3, 0, 0",
        "figure-eight, 8, 0, 0",
        "galaxy, 8, 0, 0",
        "tumbler, 14, 0, 0",
        "pentadecathlon, 15, 0, 0",
        "queen-bee, 30, 0, 0",
        "twin-bees, 46, 0, 0",
        "lwss, 4, 2, 0",
        "mwss, 4, 2, 0",
        "hwss, 4, 2, 0",
        "weekender, 7, 0, 2",
        "loafer, 7, 1, 0",
        "copperhead, 10, 0, 1",
        "bomber, 48, 8, 8",
        "show-conway, 240, 0, 0",
        "amoeba-ship, 2, 0, 1",
        "amoeba-slow-ship, 3, 0, 1",
        "amoeba-oscillator, 4, 0, 0",
        "friendly-still-life, 1, 0, 0"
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

    private static Pattern after(String name, int generations) {
        try (Universe universe = Universe.of(Patterns.bundled(name))) {
            universe.advance(generations);
            return universe.snapshot();
        }
    }

    @Test
    void everyObjectThatHasANameIsAPatternOfThatName() {
        CommonObjects.NAMES.forEach((code, name) -> assertThat(
                        Identifier.identify(Patterns.bundled(name)).apgcode())
                .as(name)
                .contains(code));
    }

    @ParameterizedTest
    @CsvSource({"30", "90", "110"})
    void anElementaryRuleDrawsEachGenerationAsARow(int number) {
        Pattern drawn = after("rule-" + number, 40);
        for (int y = 1; y <= 40; y++) {
            for (int x = -41; x <= 41; x++) {
                int above = 4 * drawn.get(x - 1, y - 1) + 2 * drawn.get(x, y - 1) + drawn.get(x + 1, y - 1);
                assertThat(drawn.get(x, y)).isEqualTo(number >> above & 1);
            }
        }
        assertThat(drawn.get(0, 0)).isOne();
    }

    @Test
    void theAntWalksAsAPlainProgramsDoes() {
        Set<List<Integer>> black = new HashSet<>();
        int x = 0;
        int y = 0;
        int heading = 0;
        for (int step = 0; step < 11_000; step++) {
            boolean wasBlack = black.remove(List.of(x, y));
            if (!wasBlack) {
                black.add(List.of(x, y));
            }
            heading = (heading + (wasBlack ? 3 : 1)) % 4;
            x += List.of(0, 1, 0, -1).get(heading);
            y += List.of(-1, 0, 1, 0).get(heading);
        }
        Pattern walked = after("langtons-ant", 11_000);
        assertThat(walked.get(x, y)).isEqualTo((black.remove(List.of(x, y)) ? 6 : 2) + heading);
        assertThat(black).allMatch(cell -> walked.get(cell.get(0), cell.get(1)) == 1);
        assertThat(walked.population()).isEqualTo(black.size() + 1);
    }

    @Test
    void onlyTheUpperDiodePassesTheClocksPulses() {
        List<Pattern> tenInARow = IntStream.range(50, 60)
                .mapToObj(generation -> after("wireworld-diodes", generation))
                .toList();
        assertThat(tenInARow).filteredOn(circuit -> circuit.get(25, 1) == 1).hasSize(1);
        assertThat(tenInARow).filteredOn(circuit -> circuit.get(10, 5) == 1).hasSize(1);
        assertThat(tenInARow).allMatch(circuit -> circuit.get(25, 5) == 3);
    }

    @Test
    void briansBrainIsStillFiringAfter1000Generations() {
        assertThat(after("brians-brain", 1000).population().intValue()).isGreaterThan(100);
    }

    @Test
    void theSandpileSettlesAndKeepsEveryGrain() {
        Pattern settled = after("sandpile", 3000);
        IntSummaryStatistics grains = IntStream.range(0, 200 * 200)
                .map(cell -> settled.get(cell % 200 - 80, cell / 200 - 80))
                .summaryStatistics();
        assertThat(grains.getMax()).isEqualTo(3);
        assertThat(grains.getSum()).isEqualTo(41 * 41 * 7);
    }
}
