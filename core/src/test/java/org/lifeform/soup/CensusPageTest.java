package org.lifeform.soup;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.lifeform.format.Patterns;
import org.lifeform.rule.Rule;
import org.lifeform.soup.internal.report.CensusPage;

class CensusPageTest {
    private static String page(SoupRecipe recipe, List<SoupObject> objects, List<Long> unsettled) {
        return new CensusPage(recipe).html(0, new SoupCensus(recipe, new SoupTally(1, objects, unsettled, List.of())));
    }

    @Test
    void aHugeCensusKeepsItsRarestAndCommonestWithinFiveMegabytes() {
        List<Long> samples = LongStream.range(1_000_000, 1_000_010).boxed().toList();
        List<SoupObject> objects = LongStream.rangeClosed(1, 60_000)
                .mapToObj(count -> new SoupObject("xp" + count + "_7", Optional.empty(), count, samples))
                .toList();
        SoupRecipe recipe = new SoupRecipe(Rule.LIFE, new Symmetry("C1"), "root", List.of());

        String page = page(recipe, objects, LongStream.range(0, 900_000).boxed().toList());

        assertThat(page.getBytes(StandardCharsets.UTF_8).length).isBetween(4_000_000, 5_000_000);
        assertThat(page).contains(">xp1_7<", ">xp60000_7<", "first of 900,000").doesNotContain(">xp30000_7<");
        int shown = page.split("<code>xp", -1).length - 1;
        assertThat(page.replace(",", "")).contains("no room for " + (60_000 - shown) + " kinds");
    }

    @Test
    void soupsFromAFileAreInThePage() {
        SoupRecipe recipe = new SoupRecipe(
                Rule.LIFE, new Symmetry("C1"), "root", List.of(Patterns.parse("3o!"), Patterns.parse("2o$o!")));

        String page = page(recipe, List.of(new SoupObject("xs4_33", Optional.empty(), 1, List.of(1L))), List.of());

        assertThat(page).containsPattern("<pre data-soup=1>[^<]*2o\\$o!").doesNotContain("data-soup=0", "--show");
    }
}
