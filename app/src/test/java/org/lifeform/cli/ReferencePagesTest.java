package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.rule.Rule;

/** Runs the examples in the reference pages. */
class ReferencePagesTest {
    private static final Path DOCS = Path.of("..", "docs");

    @TempDir
    Path folder;

    /** In a console block, {@code cat} makes the file that it shows, and {@code life} must print what follows it. */
    @ParameterizedTest
    @ValueSource(strings = {"formats.md", "rules.md", "cell-types.md", "limits.md", "games.md", "commands.md"})
    void eachCommandPrintsWhatThePageShows(String page) throws IOException {
        List<String> blocks = matches("(?s)```console\n(.*?)```", Files.readString(DOCS.resolve(page)));
        assertThat(blocks).isNotEmpty();
        for (String step : String.join("", blocks).substring(2).split("(?m)^\\$ ")) {
            String[] words = step.substring(0, step.indexOf('\n')).split(" ");
            String shown = step.substring(step.indexOf('\n') + 1);
            if (words[0].equals("cat")) {
                Files.writeString(folder.resolve(words[1]), shown);
            } else {
                Cli.Result result = Cli.run(Stream.of(words)
                        .skip(1)
                        .map(word -> word.matches("\\w+\\.[a-z]+") ? folder.resolve(word) : word)
                        .toArray());
                assertThat((result.err() + result.out()).replace(folder + File.separator, ""))
                        .isEqualTo(shown);
            }
        }
    }

    @Test
    void eachNotationIsSavedAsItsRowSays() throws IOException {
        for (String[] row : ruleTable("Notations")) {
            for (String example : matches("`(.*?)`", row[2])) {
                assertThat(withRule(example).out())
                        .contains("rule = " + row[3].strip().replace("`", "") + "\n");
            }
        }
    }

    @Test
    void eachUnsupportedRuleIsRefusedByItsName() throws IOException {
        for (String[] row : ruleTable("Not supported")) {
            for (String example : matches("`(.*?)`", row[2])) {
                assertThat(withRule(example).err()).contains(row[1].strip().split(" and ")[0], "not supported");
            }
        }
    }

    @Test
    void eachListedNameIsARule() throws IOException {
        String names = String.join(" ", matches("(?m)^> (.*)", Files.readString(DOCS.resolve("rules.md"))));
        assertThat(names.split(", "))
                .hasSizeGreaterThan(48)
                .allSatisfy(name -> assertThat(withRule(name).err()).isEmpty());
    }

    @Test
    void theDifferencesFromGollyAreListedAndTrue() throws IOException {
        assertThat(Files.readString(DOCS.resolve("rules.md")))
                .contains(
                        "| B0 with `M1` |",
                        "smaller than twice the range |",
                        "| a `#CXRLE` line below another comment |");
        assertThat(Rule.parse("R1,C0,M1,S4..7,B0..3,NM")).isEqualTo(Rule.parse("R1,C0,M0,S3..6,B0..3,NM"));
        assertThat(withRule("R3,C0,M0,S1..5,B1..3,NM:T4,4").out()).contains(":T4,4");
        assertThat(Cli.runWithInput("#N x\n#CXRLE Pos=7,8 Gen=5\no!", "convert", "-", "-")
                        .out())
                .startsWith("#CXRLE Pos=7,8 Gen=5");
    }

    private static Cli.Result withRule(String rule) {
        return Cli.runWithInput("x = 1, y = 1, rule = " + rule + "\no!", "convert", "-", "-");
    }

    private static List<String[]> ruleTable(String heading) throws IOException {
        String section = Files.readString(DOCS.resolve("rules.md"))
                .split("## " + heading)[1]
                .split("\n## ")[0];
        List<String[]> rows = section.lines()
                .filter(line -> line.startsWith("| ") && line.contains("`"))
                .map(line -> line.split("\\|"))
                .toList();
        assertThat(rows).isNotEmpty();
        return rows;
    }

    private static List<String> matches(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
