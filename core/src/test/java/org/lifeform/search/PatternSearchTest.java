package org.lifeform.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.analysis.Identifier;
import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class PatternSearchTest {
    private static final Pattern GLIDER = Patterns.bundled("glider");

    private static Pattern after(Pattern pattern, int generations) {
        try (Universe universe = Universe.of(pattern)) {
            universe.advance(generations);
            return universe.snapshot();
        }
    }

    /** The apgcodes are Catagolue's, for the glider, the lightweight spaceship, the blinker and the block. */
    @ParameterizedTest
    @CsvSource({
        "4, 1, 1, 4, 4, xq4_153",
        "4, -1, 1, 4, 4, xq4_153",
        "4, 2, 0, 7, 5, xq4_6frc",
        "2, 0, 0, 3, 3, xp2_7",
        "1, 0, 0, 2, 2, xs4_33"
    })
    void aSmallBoxHoldsExactlyTheWellKnownObject(int period, int dx, int dy, int width, int height, String apgcode) {
        PatternSearch search = new PatternSearch().count(3);
        SearchResult result = dx == 0
                ? search.oscillator(Rule.LIFE, period, width, height)
                : search.spaceship(Rule.LIFE, period, dx, dy, width, height);
        assertThat(result.patterns())
                .map(found -> Identifier.identify(found).apgcode().orElseThrow())
                .containsExactly(apgcode);
        assertThat(result.sentence()).contains("There is no other");
    }

    @Test
    void findsAnOscillatorOfPeriodThree() {
        Pattern found =
                new PatternSearch().oscillator(Rule.LIFE, 3, 7, 7).patterns().get(0);
        assertThat(Identifier.identify(found).period()).hasValue(3);
    }

    @ParameterizedTest
    @CsvSource({
        "left-right, 0, true",
        "top-bottom, 2, true",
        "C2_2, 2, false",
        "C4_4, 1, false",
        "D2_x, 1, true",
        "D4_+1, 2, false",
        "D4_x, 3, true",
        "D8_1, 1, false"
    })
    void aFindHasTheSymmetryThatWasAskedFor(String name, int turns, boolean flips) {
        assertThat(new PatternSearch()
                        .symmetry(name)
                        .count(3)
                        .oscillator(Rule.LIFE, 2, 9, 9)
                        .patterns())
                .isNotEmpty()
                .allSatisfy(found -> {
                    Pattern image = flips ? found.turned(turns).flippedLeftRight() : found.turned(turns);
                    assertThat(image.normalised()).isEqualTo(found.normalised());
                });
    }

    @Test
    void aGrandparentOfAWordBecomesTheWordWhereItLies() {
        Pattern word =
                Patterns.parse("obob3o$obo2bo$3o2bo$obo2bo$obob3o!").moved(BigInteger.TWO.pow(70), BigInteger.TEN);
        assertThat(after(new PatternSearch().parent(word, 2).patterns().get(0), 2))
                .isEqualTo(word);
    }

    @Test
    void aParentIsThinnedToTheFewestCellsGivenTime() {
        // No cell is born of fewer than three, and three in a corner make a block.
        Pattern parent = new PatternSearch()
                .timeout(Duration.ofMinutes(1))
                .parent(Patterns.parse("2o$2o!"), 1)
                .patterns()
                .get(0);
        assertThat(parent.population()).isEqualTo(3);
    }

    @Test
    void noneSaysWhatWasRuledOutAndClaimsNoMore() {
        SearchResult result = new PatternSearch().parent(Patterns.parse("o!"), 1, 0);
        assertThat(result.outcome()).isEqualTo(SearchResult.Outcome.NONE);
        assertThat(result.gardenOfEden()).isFalse();
        assertThat(result.sentence()).contains("margin of 0", "further out");
    }

    @Test
    void aSearchThatIsCutShortIsUnknownOrKeepsItsFinds() {
        assertThat(new PatternSearch()
                        .timeout(Duration.ofMillis(50))
                        .oscillator(Rule.LIFE, 19, 14, 14)
                        .outcome())
                .isEqualTo(SearchResult.Outcome.UNKNOWN);
        List<Pattern> seen = new ArrayList<>();
        SearchResult result = new PatternSearch()
                .count(1000)
                .onFind(seen::add)
                .cancelledWhen(() -> seen.size() == 2)
                .oscillator(Rule.LIFE, 2, 8, 8);
        assertThat(result.patterns()).hasSize(2).isEqualTo(seen);
        assertThat(result.sentence()).contains("cancelled");
    }

    @Test
    void exploringLifeFindsTheBlinkerAndTheGlider() {
        List<String> names = new ArrayList<>();
        new PatternSearch()
                .onFind(found -> names.add(Identifier.identify(found).apgcode().orElseThrow()))
                .cancelledWhen(() -> names.contains("xq4_153"))
                .explore(Rule.LIFE);
        assertThat(names).contains("xp2_7", "xq4_153").doesNotHaveDuplicates();
    }

    @Test
    void whatCannotBeSearchedIsRefusedByName() {
        PatternSearch search = new PatternSearch();
        assertThatThrownBy(() -> search.oscillator(Rule.parse("JvN29"), 2, 4, 4))
                .hasMessageContaining("JvN29 has no circuit");
        assertThatThrownBy(() -> search.oscillator(Rule.LIFE, 2, 100_000, 100_000))
                .hasMessageContaining("size limit");
        assertThatThrownBy(() -> search.parent(GLIDER, Integer.MAX_VALUE)).hasMessageContaining("size limit");
        assertThatThrownBy(() -> search.spaceship(Rule.LIFE, 2, 3, 0, 5, 5)).hasMessageContaining("nothing can move");
        assertThatThrownBy(() -> search.symmetry("C2").spaceship(Rule.LIFE, 4, 1, 1, 5, 5))
                .hasMessageContaining("cannot be the same after a half turn");
    }
}
