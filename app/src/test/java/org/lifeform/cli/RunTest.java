package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTest {
    @TempDir
    Path folder;

    @Test
    void reportsExactNumbersAsJson() {
        JsonObject json = Cli.run("run", "glider", "-g", "2^80", "--json").json();
        assertThat(json.keySet())
                .containsExactly(
                        "generation",
                        "population",
                        "occupied",
                        "bounds",
                        "rule",
                        "engine",
                        "kernel",
                        "threads",
                        "stepSeconds");
        BigInteger corner = BigInteger.TWO.pow(78).add(BigInteger.ONE);
        assertThat(json.get("generation").toString()).isEqualTo("1208925819614629174706176");
        assertThat(json.get("bounds").toString())
                .isEqualTo("{\"x\":" + corner + ",\"y\":" + corner + ",\"width\":3,\"height\":3}");
        assertThat(json.get("engine").getAsString()).isEqualTo("hash");
    }

    @Test
    void hasNullBoundsOnceAllHaveDied() {
        JsonObject json =
                Cli.runWithInput("1\n0 0\n", "run", "-", "-g", 1, "--json").json();
        assertThat(json.get("bounds")).isEqualTo(JsonParser.parseString("null"));
        assertThat(json.get("population").getAsInt()).isZero();
    }

    @Test
    void summarisesForPeople() {
        assertThat(Cli.run("run", "methusalah", "-g", "1,103").out())
                .startsWith("Generation  1103\nPopulation  116\nBounds      501 by 525");
    }

    @Test
    void goesOnFromASavedGeneration() {
        Path saved = folder.resolve("saved.rle");
        Cli.run("run", "methusalah", "-g", 100, "-o", saved);
        assertThat(Cli.run("run", saved, "-g", 50).out()).startsWith("Generation  150\n");
        assertThat(Cli.run("run", saved, "--to", 1103).out()).startsWith("Generation  1103\nPopulation  116\n");
        assertThat(Cli.run("run", saved, "--to", 99).err()).contains("already at generation 100");
    }

    @Test
    void keepsTheSummaryOutOfAPatternOnStandardOutput() {
        Cli.Result result = Cli.run("run", "block", "-g", 1, "-o", "-");
        assertThat(result.out()).endsWith("2o$2o!\n");
        assertThat(result.err()).contains("Population  4");
    }

    @Test
    void findsAnUnwritableOutputBeforeAnEndlessRun() {
        Cli.Result result =
                Cli.run("run", "glider", "-g", "1e30", "--engine", "simple", "-o", folder.resolve("no/such.rle"));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("such.rle");
    }

    @Test
    void writesCsvForTheFirstTheLastAndEveryNth() {
        assertThat(Cli.run("run", "traffic", "-g", 5, "--every", 2).out()).isEqualTo("""
                generation,population,x,y,width,height
                0,3,1,2,3,1
                2,3,1,2,3,1
                4,3,1,2,3,1
                5,3,2,1,1,3
                """);
    }

    @Test
    void countsEachTypeOfAMixedBoardInCsv() {
        assertThat(Cli.runWithInput("3 3\n0 0\n0 2\n", "run", "-", "--cell", "Morphing", "-g", 1, "--every", 1)
                        .out())
                .isEqualTo("""
                        generation,population,x,y,width,height,Morphing,Conway,Amoeba
                        0,2,0,0,3,1,2,0,0
                        1,2,1,0,1,2,0,2,0
                        """);
    }

    @Test
    void savesTheLastWholeGenerationWhenMemoryIsOutgrown() throws IOException {
        Path seeds = Files.writeString(folder.resolve("seeds.rle"), "x = 3, y = 2, rule = B2/S\n2o$2bo!");
        Path saved = folder.resolve("saved.rle");
        Cli.Result result = Cli.run("run", seeds, "-g", 5000, "--engine", "simple", "--memory", "100k", "-o", saved);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("outgrown", "saved in");
        JsonObject kept = Cli.run("run", saved, "-g", 0, "--json").json();
        assertThat(kept.get("generation").getAsInt()).isBetween(1, 200);
        assertThat(Cli.run("run", saved, "--to", 200, "-o", "-").out())
                .isEqualTo(Cli.run("run", seeds, "--to", 200, "-o", "-").out());
    }

    @Test
    void longAndShortOptionsMeanTheSame() {
        assertThat(Cli.run("run", "glider", "--generations", 4, "--output", "-").out())
                .isEqualTo(Cli.run("run", "glider", "-g", 4, "-o", "-").out())
                .contains("Gen=4");
    }

    @Test
    void countsDyingCellsAsOccupied() {
        JsonObject json = Cli.runWithInput("x = 3, y = 1, rule = /2/3\nABB!", "run", "-", "-g", 0, "--json")
                .json();
        assertThat(List.of(
                        json.get("population").getAsInt(), json.get("occupied").getAsInt()))
                .containsExactly(1, 3);
    }

    @Test
    void refusesAFormatWithTooFewStatesBeforeAnEndlessRun() {
        Cli.Result result =
                Cli.run("run", "show-morphing", "-g", "1e30", "--engine", "simple", "-o", folder.resolve("a.cells"));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("plaintext cannot hold the 6 states of Morphing");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void savesBesideTheTargetWhatItsFormatCannotHold() {
        Cli.Result result = Cli.run("run", "gosper-gun", "-g", "2^40", "-o", folder.resolve("g.rle"));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("cannot save", "saved in");
        assertThat(folder.toFile().list()).containsExactly("g.rle.mc");
        assertThat(Cli.run("run", folder.resolve("g.rle.mc"), "-g", 0)
                        .out()
                        .lines()
                        .limit(3)
                        .toList())
                .isEqualTo(Cli.run("run", "gosper-gun", "-g", "2^40")
                        .out()
                        .lines()
                        .limit(3)
                        .toList());
    }

    @Test
    void readsBackAPatternThatHasMovedPast2To1000() throws IOException {
        Path far = Files.writeString(
                folder.resolve("far.rle"),
                "#CXRLE Pos=" + BigInteger.TWO.pow(1000).subtract(BigInteger.ONE) + ",0\nbo$2bo$3o!");
        assertThat(Cli.run("run", far, "-g", 8, "-o", far).status()).isZero();
        assertThat(Cli.run("run", far, "-g", 0).out())
                .contains("x = " + BigInteger.TWO.pow(1000).add(BigInteger.ONE));
    }
}
