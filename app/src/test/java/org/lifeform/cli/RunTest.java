package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.cli.command.IdentifyCommand;
import org.lifeform.cli.command.QuickOptions;
import org.lifeform.cli.command.RunCommand;
import org.lifeform.cli.console.ProgressLine;
import org.lifeform.cli.option.UsageMistakes;
import picocli.CommandLine;

class RunTest {
    @TempDir
    Path folder;

    @Test
    void reportsExactNumbersAsJson() {
        JsonObject json = Cli.run("run", "glider", "-g", "2^80", "--json").json();
        assertThat(json.keySet())
                .containsExactly(
                        "generation", "population", "bounds", "rule", "engine", "kernel", "threads", "stepSeconds");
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "glider -g 2^40 --json -o far.mc --engine Hash --threads 3 --memory 1g",
                "--to 1e3 --every 010 --rule B36/S23 -",
                "--random 0.5 --seed 010 --size 9x8 --edges wrap --cell Amoeba -o - -g 1"
            })
    void readsPlainArgumentsAsPicocliDoes(String arguments) {
        assertThat(QuickOptions.run(("run " + arguments).split(" ")))
                .usingRecursiveComparison()
                .isEqualTo(readByPicocli(new RunCommand(), arguments));
    }

    private static Object readByPicocli(Object options, String arguments) {
        CommandLine command = new CommandLine(options);
        UsageMistakes.nameChoices(command);
        command.parseArgs(arguments.split(" "));
        return options;
    }

    @ParameterizedTest
    @ValueSource(strings = {"a b -g 1", "a -g 1 -g 2", "a -g", "a -g x", "a -g=1", "a -o --json", "--help", "-- a"})
    void leavesAllElseToPicocli(String arguments) {
        assertThat(QuickOptions.run(("run " + arguments).split(" "))).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "acorn",
                "acorn --json -g 1e3 --engine tiled --threads 1 --memory 1g",
                "--random 0.3 --seed 4 --size 9x9 --edges wrap --cell Amoeba --to 7"
            })
    void readsPlainFormsOfIdentifyAsPicocliDoes(String arguments) {

        assertThat(QuickOptions.identify(("identify " + arguments).split(" ")))
                .usingRecursiveComparison()
                .isEqualTo(readByPicocli(new IdentifyCommand(), arguments));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a --every 2", "a -o b.rle"})
    void identifyDoesNotTakeTheOptionsOfRun(String arguments) {
        assertThat(QuickOptions.identify(("identify " + arguments).split(" "))).isNull();
    }

    @Test
    void fitsProgressToTheTerminal() {
        ProgressLine line = new ProgressLine(
                BigInteger.valueOf(1000), BigInteger.valueOf(5000), BigInteger.valueOf(2000), BigInteger.TEN, 2);
        assertThat(line.fitted(66)).isEqualTo("[#####---------------] 25% gen 2,000, pop 10, 500 gen/s, 6 s left");
        assertThat(line.fitted(14)).isEqualTo("25% gen 2,000");
    }
}
