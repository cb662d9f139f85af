package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdentifyCommandTest {
    private static String identify(String rule, String cells) {
        return Cli.runWithInput("x = 0, y = 0, rule = " + rule + "\n" + cells, "identify", "-", "-g", 200)
                .out();
    }

    @Test
    void jsonHasEveryKeyAndNullWhereOneDoesNotApply() {
        assertThat(Cli.runWithInput("bo$2bo$3o!", "identify", "-", "--json").out())
                .startsWith("{\"kind\": \"spaceship\", \"period\": 4, \"dx\": 1, \"dy\": 1, \"apgcode\": \"xq4_153\","
                        + " \"name\": \"glider\", \"settlesAt\": 0, \"finalPopulation\": 5, \"census\": [{\"name\":"
                        + " \"glider\", \"count\": 1, ");
        JsonObject open = Cli.runWithInput("b2o$2o$bo!", "identify", "-", "--json", "-g", "100")
                .json();
        assertThat(open.get("kind").getAsString()).isEqualTo("still changing");
        for (String key :
                "period dx dy apgcode name settlesAt finalPopulation census growsAs emits measures".split(" ")) {
            assertThat(open.get(key).isJsonNull()).as(key).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xp2_31a08zy0123cko", "xp30_w33z8kqrqk8zzzx33", "xq4_6frc", "xp15_4r4z4r4"})
    void anApgcodeComesBackAsItWentIn(String code) {
        assertThat(Cli.run("identify", code, "--json").json().get("apgcode").getAsString())
                .isEqualTo(code);
    }

    @Test
    void aBatchGoesOnPastWhatItCannotRead(@TempDir Path folder) throws IOException {
        String several = """
            #N first
            x = 3, y = 3
            bo$2bo$
            3o! A remark.

            #C Hello!
            x = 3, y = 1, rule = Nonsense
            3o!
            x = 2, y = 2, rule = B36/S23
            2o$2o
            !
            3o!
            xs6_696
            what
            """;
        Path file = folder.resolve("several.txt");
        for (byte[] bytes : List.of(
                several.getBytes(StandardCharsets.UTF_8),
                several.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16))) {
            Cli.Result result = Cli.run("identify", Files.write(file, bytes), "absent.rle", "pulsar");

            assertThat(result.status()).isEqualTo(1);
            assertThat(result.out().lines()).hasSize(8);
            assertThat(result.out())
                    .containsSubsequence(
                            "line 1: Spaceship",
                            "line 6: Not identified",
                            "line 9: Still life",
                            "line 12: Oscillator",
                            "a beehive",
                            "line 14: Not identified",
                            "absent.rle: Not identified",
                            "pulsar: Oscillator of period 3");
            assertThat(result.err()).contains("Nonsense", "absent.rle");
        }
    }

    @Test
    void aBatchPrintsOneJsonObjectForEachPattern() {
        assertThat(Cli.runWithInput("xs4_33\nxq4_153\nx = 1\n?!\n", "identify", "-", "--json")
                        .out()
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("{\"source\": \"standard input, from line 1\", \"kind\": \"still life\""),
                        line -> assertThat(line).contains("\"name\": \"glider\""),
                        line -> assertThat(line).contains("\"error\": "));
    }

    @Test
    void otherFamiliesOfRulesAreIdentifiedToo() {
        assertThat(identify("LifeHistory", ".A$2.A$3A!")).contains("a glider");
        assertThat(identify("/2/3", "2A$2B!"))
                .isEqualTo(
                        "Spaceship of period 1, moving orthogonally north at c.\nPopulation 2, bounding box 2 by 1, mod 1, heat 6.\n");
        assertThat(identify("/2/3", "A!")).isEqualTo("Dies out at generation 1.\n");
        assertThat(identify("R10,C2,S3,B400", "2o$2o!")).startsWith("Still life of 4 cells");
        assertThat(identify("R10,C2,S1,B400", "o9bo21bo9bo!")).contains("made of 2 still lifes");
    }

    @Test
    void aCodeKeepsToTheRulesOwnSymmetries() {
        // In a hexagonal rule these two cells are neighbours; their mirror image, xs2_21, would die.
        assertThat(identify("B/S1H", "o$bo!")).contains("xs2_12");
        assertThat(identify("B/S0H", "bo$o!")).contains("xs2_21");
    }

    @Test
    void aGunSaysWhatItEmits() {
        JsonObject gun = Cli.run("identify", "gosper-gun", "-g", 2000, "--json").json();
        assertThat(gun.get("kind").getAsString()).isEqualTo("growing");
        assertThat(gun.get("growsAs").getAsString()).isEqualTo("gun");
        assertThat(gun.get("emits").toString()).startsWith("[{\"name\":\"glider\",\"count\":1,");
    }

    /** The published figures. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "glider | Population 5, bounding box 3 by 3, mod 2, heat 4.",
                "lwss | Population 9 to 12, bounding box 5 by 4, mod 2, heat 11.",
                "xp2_7 | Population 3, bounding box 3 by 3, mod 1, heat 4.",
                "pulsar | Population 48 to 72, bounding box 15 by 15, mod 3, heat 42.67.",
                "pentadecathlon | Population 12 to 40, bounding box 16 by 9, mod 15, heat 22.4."
            })
    void oscillatorsAndShipsAreMeasured(String pattern, String measures) {
        assertThat(Cli.run("identify", pattern).out().lines()).last().isEqualTo(measures);
    }

    @Test
    void tablesAndTwistedBoardsGetOnlyWhatIsProved() {
        assertThat(identify("LifeSuper", ".A$2.A$3A!")).contains("a glider");
        // An electron goes round this ring of 6 cells.
        assertThat(identify("WireWorld", ".BA$C2.C$.2C!")).startsWith("Oscillator of period 6");
        // It crosses the 8 cells twice to undo the mirror, at c/4.
        assertThat(identify("B3/S23:K8*,8", "bo$2bo$3o!")).startsWith("Oscillator of period 64");
    }
}
