package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.format.Patterns;

/** Also covers the options that choose a pattern, which {@code convert} shows most directly. */
class ConvertCommandTest {
    @TempDir
    Path folder;

    /** A semicolon stands for a line break. */
    private static Cli.Result convert(String input, String options) {
        return Cli.runWithInput(input.replace(';', '\n'), (Object[]) ("convert - - " + options).split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x = 1, y = 1, rule = Life:T9,9;o!|--rule B36/S23:P0,0|x = 1, y = 1, rule = B36/S23;o!|",
                "3 4;0 0|--rule B36/S23:P0,0|x = 1, y = 1, rule = B36/S23;o!|",
                "#C lifeform-type: W = { symbols = \"Ww\" };x = 1, y = 1, rule = MyTable;o!|--rule Life|x = 1, y = 1, rule = B3/S23;o!|is not supported",
                "#C lifeform-type: broken;x = 1, y = 1, rule = B2/S;o!|--cell Conway|x = 1, y = 1, rule = B3/S23;o!|",
                "#C lifeform-type: W = { symbols = \"Ww\" };o!|--cell w --format counted|1;0 0|the rule (W)",
                "0 4;1 4|--from pairs --format counted|2;0 4;1 4|",
                "0000;0010|--edges wrap|#CXRLE Pos=0,0;x = 1, y = 1, rule = B3/S23:T4,2;o!|",
                "....;..O.;....|--edges dead --format sized|3 4;1 2|",
                "2 4;0000;0010|--size 9x9 --format sized|9 9;1 2|",
                "OO|--cell HighLife --format plaintext|!Rule: B36/S23;OO|",
                "1;2 3|--cell highlife|#CXRLE Pos=3,2;x = 1, y = 1, rule = B36/S23;o!|",
                "1;2 3|--size 10x8|#CXRLE Pos=-2,-2;x = 1, y = 1, rule = B3/S23:P10,8;o!|",
                "4 4;2 3|--size 10x8 --edges wrap|#CXRLE Pos=-2,-2;x = 1, y = 1, rule = B3/S23:T10,8;o!|",
                "4 6;2 3|--edges wrap|#CXRLE Pos=0,0;x = 1, y = 1, rule = B3/S23:T6,4;o!|",
                "2;0 0;9 9|--size 2x2|#CXRLE Pos=-1,-1;x = 1, y = 1, rule = B3/S23:P2,2;o!|1 cell lies outside",
                "x = 3, y = 1;3o!|--rule B2/S:T9,9|#CXRLE Pos=-1,0;x = 3, y = 1, rule = B2/S:T9,9;3o!|",
                "x = 3, y = 1, rule = Life:T2,2;3o!|--size 9x9|#CXRLE Pos=-1,0;x = 3, y = 1, rule = B3/S23:T9,9;3o!|",
                "x = 3, y = 1, rule = Life:T9;3o!|--edges dead|#CXRLE Pos=-1,0;x = 3, y = 1, rule = B3/S23:P9,9;3o!|",
                "#Life 1.06;2 -3|--size 9x9|#CXRLE Pos=2,-3;x = 1, y = 1, rule = B3/S23:P9,9;o!|",
                "OOO|--size 3x1|#CXRLE Pos=-1,0;x = 3, y = 1, rule = B3/S23:P3,1;3o!|",
                "x = 3, y = 1, rule = LifeHistory;ABC!|--cell Conway|x = 3, y = 1, rule = B3/S23;obo!|states of LifeHistory are lost",
                "x = 3, y = 1, rule = Morphing;ABC!|--cell Morphing|x = 3, y = 1, rule = Morphing;ABC!|",
                "x = 1, y = 1, rule = MyTable;o!|--rule Life|x = 1, y = 1, rule = B3/S23;o!|\"MyTable\" is not supported"
            })
    void optionsWinOverTheFile(String input, String options, String output, String warning) {
        Cli.Result result = convert(input, options);
        assertThat(result.out()).isEqualTo(output.replace(';', '\n') + "\n");
        assertThat(result.err().lines()).hasSize(warning == null ? 0 : 1).allMatch(line -> line.contains(warning));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--edges wrap|2|needs a size",
                "--edges warp|2|Did you mean wrap?",
                "--cell Conway --rule B3/S23|2|not both",
                "--random 0.5 --size 9x9|2|not both",
                "--from pears|2|Did you mean pairs?",
                "--from sized|1|expected the board's rows and columns",
                "--from mc|1|expected [M2]",
                "--seed 1|2|--seed needs --random",
                "--size 9|2|WIDTHxHEIGHT",
                "--format rel|2|Did you mean rle?",
                "--cell Amoba|1|Did you mean Amoeba?",
                "--rule B9/S23|1|cannot read the rule",
                "--size 3000000000x1|1|board size limit",
                "--types missing.toml|1|cannot read missing.toml: no such file"
            })
    void aBadOptionGivesItsStatusAndNoOutput(String options, int status, String message) {
        Cli.Result result = convert("1;2 3", options);
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).contains(message);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void theNameChoosesTheFormatAndGzip() throws IOException {
        Path file = folder.resolve("g.MC.gz");
        assertThat(Cli.run("convert", "glider", file).err()).isEmpty();
        assertThat(Files.readAllBytes(file)).startsWith(0x1f, 0x8b);
        assertThat(Cli.run("convert", file, file).status()).isZero();
        assertThat(Cli.run("convert", file, "-", "--format", "counted").out())
                .isEqualTo("5\n1 2\n2 3\n3 1\n3 2\n3 3\n");
        assertThat(Cli.run("convert", "glider", folder.resolve("g.xyz")).err()).contains("--format");
        assertThat(folder.toFile().list()).containsExactly("g.MC.gz");
    }

    @ParameterizedTest
    @CsvSource({"life105,10x8,#P -2 -2", "life106,10x8,-2 -2", "life106,11x9,-2 -2", "life105,7x5,#P 0 0"})
    void aBoardsCellsAreSavedFromItsMiddleAndComeBackInPlace(String format, String size, String line) {
        String saved =
                convert("1;2 3", "--size " + size + " --format " + format).out();
        assertThat(saved.lines()).contains(line);
        assertThat(convert(saved, "--size " + size + " --format counted").out()).isEqualTo("1\n2 3\n");
    }

    @Test
    void anUnknownExtensionIsWrongUsageInEveryCommand() {
        Path file = folder.resolve("g.xyz");
        assertThat(List.of(
                        Cli.run("convert", "glider", file),
                        Cli.run("run", "glider", "-g", "1", "-o", file),
                        Cli.run("render", "glider", "-o", file)))
                .allMatch(result -> result.status() == 2 && result.err().contains("--format"));
    }

    @Test
    void aSoupReportsTheSeedThatMakesItAgain() {
        Cli.Result picked = Cli.run("convert", "--random", "50%", "--size", "30x20", "-");
        String seed = picked.err().replaceAll("(?s).*--seed (\\d+).*", "$1");
        assertThat(picked.out()).contains("rule = B3/S23:P30,20");
        assertThat(Cli.run("convert", "--random", "0.5", "--size", "30x20", "--seed", seed, "-"))
                .isEqualTo(new Cli.Result(0, picked.out(), ""));
        assertThat(Cli.run("convert", "--random", "0.5", "-").err()).contains("needs a size");
        assertThat(Cli.run("convert", "--random", "2", "--size", "3x3", "-").status())
                .isEqualTo(2);
        assertThat(Cli.run("convert", "glider").status()).isEqualTo(2);
    }

    @Test
    void badInputLeavesTheOutputAsItWas() throws IOException {
        Path file = Files.writeString(folder.resolve("kept.rle"), "old");
        assertThat(Cli.runWithInput("2\n1 1\n", "convert", "-", file).err()).contains("standard input, line 1: ");
        assertThat(file).hasContent("old");
    }

    @Test
    void aMisspeltPatternGetsASuggestion() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.rle"), "o!");
        assertThat(Cli.run("convert", "glidr", "-").err()).contains("Did you mean glider?");
        assertThat(Cli.run("convert", folder.resolve("mine"), "-").err()).contains("Did you mean " + file + "?");
        assertThat(Cli.run("convert", folder, "-").err()).contains("it is a directory");
    }

    @Test
    void everyBundledPatternIsListedAndOpensCleanly() {
        List<String> names = Patterns.bundledNames();
        assertThat(names)
                .startsWith("block", "beehive", "traffic", "glider", "methusalah")
                .doesNotHaveDuplicates();
        assertThat(Cli.run("patterns").out().lines().map(line -> line.split(" ")[0]))
                .isEqualTo(names);
        for (String name : names) {
            assertThat(Cli.run("convert", name, "-").err()).isEmpty();
        }
        assertThat(Cli.run("life2", "blinker", 7, 5, 3)).isEqualTo(Cli.run("life2", "traffic", 7, 5, 3));
        assertThat(Cli.run("life2", "r-pentomino", 70, 40, 1)).isEqualTo(Cli.run("life2", "methusalah", 70, 40, 1));
        assertThat(Cli.run("convert", "Methuselah", "-")).isEqualTo(Cli.run("convert", "methusalah", "-"));
    }

    @Test
    void aTypePrintedAsTomlCanBeChangedAndExported() throws IOException {
        String copy = Cli.run("types", "morphing", "--toml").out().replace("Morphing", "Mine");
        Path types = Files.writeString(folder.resolve("mine.toml"), copy);
        Path saved = folder.resolve("saved.rle");
        assertThat(Cli.run("convert", "glider", saved, "--types", types).err()).contains("--cell Mine");
        assertThat(Cli.run("convert", "glider", saved, "--types", types, "--cell", "mine")
                        .err())
                .isEmpty();
        assertThat(Cli.run("convert", saved, folder.resolve("Mine.rule")).err()).isEmpty();
        assertThat(Files.readString(folder.resolve("Mine.rule")))
                .startsWith("@RULE Mine\n")
                .isEqualTo(Cli.run("types", "Mine", "--types", types, "--golly").out());
    }

    @Test
    void aTypeAndAnInterfaceGivenByPositionAreSuggestedAsOptions() {
        assertThat(Cli.run("p.init", "Conway", "Text").err()).contains("Did you mean --cell Conway --ui Text?");
    }
}
