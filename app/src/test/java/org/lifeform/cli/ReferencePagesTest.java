package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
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

    /** Saves each file that a page shows, and checks that each command in a console block prints what follows it. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "tutorial.md",
                "search.md",
                "formats.md",
                "rules.md",
                "cell-types.md",
                "limits.md",
                "games.md",
                "commands.md",
                "identify.md",
                "collisions.md"
            })
    void eachCommandPrintsWhatThePageShows(String page) throws IOException {
        Matcher block = Pattern.compile("(?s)`([\\w.]+)`:\n\n```(?:text|toml)\n(.*?)```|```console\n\\$ (.*?)```")
                .matcher(Files.readString(DOCS.resolve(page)));
        int commands = 0;
        while (block.find()) {
            if (block.group(1) != null) {
                Files.writeString(folder.resolve(block.group(1)), block.group(2));
                continue;
            }
            for (String step : block.group(3).split("(?m)^\\$ ")) {
                Cli.Result result = Cli.run(arguments(step.substring(0, step.indexOf('\n'))));
                assertThat((result.err() + result.out()).replace(folder + File.separator, ""))
                        .isEqualTo(step.substring(step.indexOf('\n') + 1));
                commands++;
            }
        }
        assertThat(commands).isPositive();
    }

    /** The tutorial's other commands open a window, so they are played as text. */
    @Test
    void theTutorialsGamesCanBePlayed() throws IOException {
        Files.writeString(folder.resolve("mine.txt"), ".O.\n..O\nOOO\n");
        assertThat(matches("(?m)^(life .*)", Files.readString(DOCS.resolve("tutorial.md"))))
                .isNotEmpty()
                .allSatisfy(command -> assertThat(Cli.run(arguments(command.replace("graphic", "text")))
                                .out())
                        .contains("Generation = 10"));
    }

    private Object[] arguments(String command) {
        return Stream.of(command.replace("\"", "").split(" "))
                .skip(1)
                .map(word -> word.matches("\\w+\\.[a-z]+") ? folder.resolve(word) : word)
                .toArray();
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
