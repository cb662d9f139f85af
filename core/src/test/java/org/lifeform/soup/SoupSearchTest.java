package org.lifeform.soup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.LifeException;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identifier;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.soup.internal.report.CensusTexts;

class SoupSearchTest {
    private static final String ROOT = "lifeform_a";
    private static final String SWITCH_ENGINE = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac";

    /** The soups of each rule that are compared with Identifier. */
    private static final int COMPARED = Integer.getInteger("lifeform.soups", 8);

    private static String resource(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/soups", name));
    }

    /** The census that apgluxe gave, changed by some pairs of a code and a count. */
    private static Map<String, Long> apgluxe(String name, String changes) throws IOException {
        Map<String, Long> counts = new TreeMap<>();
        String[] words = (resource(name) + changes).strip().split("\\s+");
        for (int i = 0; i < words.length; i += 2) {
            counts.merge(words[i], Long.valueOf(words[i + 1]), Long::sum);
        }
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    private static Map<String, Long> counts(SoupCensus... censuses) {
        return Stream.of(censuses)
                .flatMap(census -> census.objects().stream())
                .collect(Collectors.toMap(SoupObject::apgcode, SoupObject::count, Long::sum, TreeMap::new));
    }

    @Test
    void soupsAreLaidOutAsInApgluxe() throws IOException {
        String[] files = resource("soup-0.rle").split("\n\n");
        assertThat(files).hasSize(24);
        for (String file : files) {
            Pattern theirs = Patterns.parse(file);
            Pattern ours = SoupSearch.of(Rule.LIFE, theirs.name(), ROOT).soup(0);
            assertThat(CellList.of(ours).shape(Board.PLANE))
                    .as(theirs.name())
                    .isEqualTo(CellList.of(theirs).shape(Board.PLANE));
        }
    }

    @Test
    void lifeLeavesWhatApgluxeFindsApartFromTheTrailOfASwitchEngine() throws IOException {
        SoupSearch search = SoupSearch.of(Rule.LIFE, "C1", ROOT);
        SoupCensus all = search.run(0, 10_000);
        Map<String, Long> counts = counts(all);
        Map<String, Long> growing = counts(search.run(1349, 1));
        growing.forEach((code, count) -> counts.merge(code, -count, Long::sum));
        counts.values().removeIf(count -> count == 0);

        assertThat(growing)
                .containsEntry(SWITCH_ENGINE, 1L)
                .containsEntry("xp2_7", 44L)
                .containsEntry("xq4_153", 8L);
        assertThat(counts)
                .isEqualTo(apgluxe(
                        "life-C1.tsv",
                        "xs4_33 -879 xp2_7 -44 xs6_696 -16 xq4_153 -8 xs5_253 -8"
                                + " xs7_2596 -7 xs6_356 -3 xs8_6996 -2 xs4_252 -1 xs7_25ac -1 " + SWITCH_ENGINE
                                + " -1"));
        assertThat(all.soups()).isEqualTo(10_000);
        assertThat(all.unsettled()).isEmpty();
        assertThat(all.objects())
                .contains(new SoupObject(SWITCH_ENGINE, Optional.of("block-laying switch engine"), 1, List.of(1349L)));
    }

    /** The gun fires a spaceship of period 9 every 20 generations, and nine of them, one in each phase, have 87 cells. */
    @Test
    void aGunWithLongStreamsIsSteadyGrowth() {
        SoupCensus census = SoupSearch.of(Rule.parse("B3-cky5aq6ci7c/S23-ck4n6k7e"), "C1", "k_test")
                .run(358, 1);

        assertThat(counts(census).keySet()).anyMatch(code -> code.startsWith("yl180_1_87_"));
        assertThat(census.unsettled()).isEmpty();
    }

    /** Four rockets fly out of this soup. With its exhaust, each is nearly as long as the longest shape that can be followed. */
    @Test
    void largeSpaceshipsAreCountedAsIdentifierCountsThem() {
        SoupSearch search = SoupSearch.of(Rule.parse("B3678/S34678"), "D8_1", "b");
        Map<String, Long> expected = Identifier.identify(search.soup(9918)).census().orElseThrow().stream()
                .collect(Collectors.toMap(entry -> entry.apgcode().orElseThrow(), CensusEntry::count));

        assertThat(expected.keySet()).anyMatch(code -> code.startsWith("xq40_"));
        assertThat(counts(new SoupCensus(search.recipe(), search.searcher().search(9918, 1, () -> false))))
                .isEqualTo(expected);
    }

    @Test
    void aCheckedExceptionInAWorkerEndsTheSearch() {
        SoupDealer dealer = new SoupDealer(
                (first, count, monitor) -> ExceptionUtils.rethrow(new IOException("lost")), 2, Duration.ofSeconds(1));
        long deadline = System.nanoTime() + Duration.ofSeconds(20).toNanos();

        assertThatThrownBy(() -> dealer.deal(0, 10, () -> System.nanoTime() > deadline, tally -> {}))
                .hasMessage("lost");
    }

    /** The first two are what lifelib's own conversion gives. The masks follow its reader of such rules. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "R5,C0,M1,S34..58,B34..45,NM | r5b34t45s34t58",
                "R2,C3,M0,S5..8,B7..8,NM | g3r2b7t8s6t9",
                "R2,C2,S0,6-9,B7-8,12 | r2b0008c0s0001e0z",
                "R2,C0,M1,S2..3,B3..3,NN | R2,C0,M1,S2..3,B3..3,NN",
                "345/2/4 | g4b2s345"
            })
    void aHaulSpellsRulesAsLifelibDoes(String rule, String spelling) {
        SoupRecipe recipe = SoupSearch.of(Rule.parse(rule), "C1", ROOT).recipe();

        assertThat(CensusTexts.haul(recipe, new SoupCensus(recipe, new SoupTally())))
                .contains("\n@RULE " + spelling + "\n");
    }

    @Test
    void glidersThatMeetLateAreNotCountedAsEscaped() throws IOException {
        assertThat(counts(SoupSearch.of(Rule.LIFE, "D2_+1", ROOT).run(0, 2000)))
                .isEqualTo(apgluxe("life-D2_+1.tsv", "xq4_153 -8 xs4_33 8"));
    }

    @Test
    void highLifeListsItsReplicatorsAndCountsTheRest() throws IOException {
        SoupCensus census = SoupSearch.of(Rule.parse("B36/S23"), "C1", ROOT).run(0, 2000);
        Map<String, Long> counts = counts(census);

        assertThat(census.unsettled()).containsExactly(279L, 886L, 1847L, 1918L);
        assertThat(counts.keySet().removeIf(code -> code.startsWith("zz_"))).isTrue();
        assertThat(counts)
                .isEqualTo(apgluxe(
                        "highlife-C1.tsv",
                        "zz_LINEAR -117 zz_EXPLOSIVE -1 xs4_33 -37 xs6_696 -16"
                                + " xp2_7 -13 xs7_2596 -7 xq4_153 -6 xs5_253 -4 xs6_25a4 -2 xp2_318c -1"));
    }

    @ParameterizedTest
    @CsvSource({"B3/S23, C1", "B3678/S34678, C1", "B3/S2-i34q, C1", "B368/S245, C2_4", "B2/S34H, C1", "B0124/S0, C1"})
    void eachSoupLeavesWhatIdentifierFinds(String rule, String symmetry) {
        SoupSearch search = SoupSearch.of(Rule.parse(rule), symmetry, "compared");
        int settled = 0;
        for (long soup = 0; soup < COMPARED; soup++) {
            Identification answer = Identifier.identify(search.soup(soup));
            Map<String, Long> quick =
                    counts(new SoupCensus(search.recipe(), search.searcher().search(soup, 1, () -> false)));
            if (answer.settlesAt().isPresent()) {
                settled++;
                assertThat(quick)
                        .as("soup %d", soup)
                        .isEqualTo(answer.census().orElse(List.of()).stream()
                                .collect(Collectors.toMap(
                                        entry -> entry.apgcode().orElseThrow(), CensusEntry::count)));
            } else {
                assertThat(quick.keySet())
                        .as("soup %d", soup)
                        .anyMatch(code -> code.matches("yl.*|zz_.*|PATHOLOGICAL"));
            }
        }
        assertThat(settled).isGreaterThan(COMPARED / 2);
    }

    @Test
    void threadsChangeNothingAndTheLongestLivedAreTimedExactly() {
        SoupSearch search = SoupSearch.of(Rule.LIFE, "C1", "threads");
        SoupCensus alone = search.run(100, 14, 1, () -> false);
        SoupCensus shared = search.run(100, 14, 5, () -> false);
        Lifespan longest = LongStream.range(100, 114)
                .mapToObj(soup -> new Lifespan(
                        soup,
                        Identifier.identify(search.soup(soup)).generation().longValue()))
                .max(Comparator.comparingLong(Lifespan::generations))
                .orElseThrow();

        assertThat(shared.objects()).isEqualTo(alone.objects());

        assertThat(shared.longestLived())
                .isEqualTo(alone.longestLived())
                .hasSize(10)
                .startsWith(longest);
    }

    @Test
    void aCancelledSearchIsTheCensusOfItsFirstSoups() {
        SoupSearch search = SoupSearch.of(Rule.LIFE, "C1", "cancelled");
        SoupTally part = new SoupTally();
        search.run(7, 1_000_000_000, search.dealer(3), () -> part.soups() >= 200, part::add);

        assertThat(part.soups()).isBetween(200L, 1_000_000L);
        assertThat(part.objects()).isEqualTo(search.run(7, part.soups()).objects());
    }

    @Test
    void rulesOfMoreStatesAreCountedByLabel() {

        SoupCensus fading = SoupSearch.of(Rule.parse("23/3/3"), "C1", ROOT).run(0, 5);

        assertThat(counts(fading)).containsKey("ov_s4_block");
    }

    @ParameterizedTest
    @ValueSource(strings = {"B2/S", "B3/S12345", "12345/12/3"})
    void anExplodingRuleIsRefused(String rule) {
        assertThatThrownBy(() -> SoupSearch.of(Rule.parse(rule), "C1", ROOT).run(0, 1))
                .isInstanceOf(LifeException.class)
                .hasMessageContaining("explodes");
    }
}
