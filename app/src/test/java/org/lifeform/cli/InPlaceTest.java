package org.lifeform.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A command never replaces its own input with less. In a file's text a semicolon is a line break, and F is its path. */
class InPlaceTest {
    @TempDir
    Path folder;

    private Cli.Result run(String command, Path file) {
        return Cli.run(Stream.of(command.split(" "))
                .map(word -> word.equals("F") ? file : word)
                .toArray());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "s.txt|5 7;2 1|convert F F|5 7;2 1",
                "s.dat|1;2,1|convert F F|1;2 1",
                "a.txt|x = 2, y = 2, rule = HighLife;2o$2o!|run F -g 4 -o F|#CXRLE Pos=0,0 Gen=4;x = 2, y = 2, rule = B36/S23;2o$2o!",
                "a.rle|!Rule: HighLife;.O;O.|convert F F|!Rule: B36/S23;.O;O",
                "a.rule|3o!|convert F F|x = 3, y = 1, rule = B3/S23;3o!",
                "a.txt|2 3;010;001|convert F F --format sized|2 3;0 1;1 2"
            })
    void aFileKeepsItsFormat(String name, String before, String command, String after) throws IOException {
        Path file = Files.writeString(folder.resolve(name), before.replace(';', '\n'));
        assertThat(run(command, file)).returns(0, Cli.Result::status).returns("", Cli.Result::err);
        assertThat(file).hasContent(after.replace(';', '\n'));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3o$3o!|convert F F --size 2x2|2 cells outside the board",
                "x = 2, y = 1, rule = /2/3;AB!|convert F F --rule Life|the states",
                "x = 1, y = 1, rule = HighLife;o!|convert F F --format counted|the rule",
                "#C lifeform-type: W = { symbols = \"Ww\" };o!|convert F F --cell Conway|the cell types",
                "#C Café;o!|convert F F|not UTF-8",
                "Title;1;2 1|convert F F|the comments",
                "row,column;1;2 1|convert F F|its heading",
                "5;7;30;2 1|convert F F --format sized|the numbers after its size",
                "010;010|convert F F|its layout",
                "O..;...|convert F F|the dead cells",
                "5 7;2 1|run F -g 1e30 --engine simple -o F|the generation",
                "3o!|render F -o F --format png|the pattern",
                "[Weed];symbols = \"Ww\"|types Weed --types F -o F|the cell types",
                "[Weed];symbols = \"Ww\"|convert glider F --types F --format rle|the cell types"
            })
    void aLossIsRefusedAndNothingChanges(String text, String command, String loss) throws IOException {
        byte[] before = text.replace(';', '\n').getBytes(ISO_8859_1);
        Path file = Files.write(folder.resolve("a.txt"), before);
        Cli.Result result = run(command, file);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("is this command's input", loss);
        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }

    @Test
    void anotherNameForTheFileIsStillInPlace() throws IOException {
        Path file = Files.writeString(folder.resolve("a.rle"), "3o$3o!");
        Path link = Files.createSymbolicLink(folder.resolve("b.rle"), file);
        assertThat(Cli.run("convert", file, link, "--size", "2x2").status()).isEqualTo(1);
        assertThat(file).hasContent("3o$3o!");
    }
}
