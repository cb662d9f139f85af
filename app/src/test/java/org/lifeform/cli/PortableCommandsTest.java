package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.text.ShellWords;

/** Checks that each example command means the same in bash, zsh, cmd and PowerShell. A block for one shell is fenced by its name. */
class PortableCommandsTest {
    /** A word with nothing special to any shell, text in double quotes that none expands, a pipe, or a redirection. */
    private static final String WORD = "(?!-\\w[^ =]*\\.)[\\w./:=+-][\\w./:=+,-]*|\"[^\"$`%!^\\\\]*\"|[|>]";

    private static boolean isPortable(String command) {
        return command.matches("(?!cat |export |source )[a-z][\\w-]*( +(" + WORD + "))*");
    }

    private static Stream<String> matches(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "life run glider -g 2^40",
                "life run glider -g 2**40",
                "life mark a b --run 'java A'",
                "./life --help",
                "life soups # counts",
                "cd a && life",
                "life run - < a.rle",
                "life mark a b --run {file}",
                "mvn -Dfuzz.target=rle",
                "life run \"$HOME/a.rle\""
            })
    void theCheckKnowsWhatDiffersBetweenShells(String command) {
        assertThat(isPortable(command)).isFalse();
    }

    @Test
    void theManualsCommandsArePortable() throws IOException {
        List<String> commands = new ArrayList<>();
        try (Stream<Path> pages = Stream.concat(Stream.of(Path.of("../README.md")), Files.list(Path.of("../docs")))) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                String text = Files.readString(page);
                matches("(?s)```sh\n(.*?)```", text).flatMap(String::lines).forEach(commands::add);
                matches("(?m)^\\$ (.*)", text).forEach(commands::add);
                matches("`((?:\\./)?life[12]? \\w[^`\n\\[]*)`", text).forEach(commands::add);
            }
        }
        assertThat(commands)
                .hasSizeGreaterThan(50)
                .filteredOn(command -> !isPortable(command))
                .isEmpty();
    }

    @Test
    void theHelpsExamplesArePortable() {
        List<String> commands = Stream.concat(
                        Stream.of(Cli.run("--help")),
                        Subcommands.all().getSubcommands().keySet().stream().map(name -> Cli.run(name, "--help")))
                .flatMap(help -> matches(
                        "(?m)^  ([a-z].*)", help.out().substring(help.out().indexOf("Example"))))
                .toList();
        assertThat(commands)
                .hasSizeGreaterThan(20)
                .filteredOn(command -> !isPortable(command))
                .isEmpty();
    }

    @Test
    void aSuggestedCommandQuotesAFileNameForEveryShell() {
        String message = Cli.run("life1", "my board, new.txt", 100, 100, 1).err();
        assertThat(matches("(?m)^  (life .*)", message)).singleElement().matches(PortableCommandsTest::isPortable);
        assertThat(ShellWords.fileName("$(a) b's")).isEqualTo("'$(a) b'\\''s'");
    }
}
