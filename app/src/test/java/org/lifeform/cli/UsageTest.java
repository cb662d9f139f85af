package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class UsageTest {
    static Set<String> commands() {
        return Subcommands.all().getSubcommands().keySet();
    }

    @Test
    void printsTheHelpWhenBare() {
        Cli.Result bare = Cli.run();
        assertThat(bare.status()).isZero();
        assertThat(bare.out()).contains(commands());
        assertThat(Cli.run("--help")).isEqualTo(bare);
        assertThat(Cli.run("help")).isEqualTo(bare);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void hasAnExampleInEachHelp(String command) {
        Cli.Result help = Cli.run(command, "--help");
        assertThat(help.status()).isZero();
        assertThat(help.err()).isEmpty();
        assertThat(help.out()).containsPattern("Examples?:\\R +(life )?" + command);
        assertThat(Cli.run("help", command)).isEqualTo(help);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    rnu glider                           | 2 | Did you mean run?
                    glidre                               | 2 | Did you mean glider?
                    --verison                            | 2 | Did you mean --version?
                    --json run glider                    | 2 | put the command first
                    missing.rle                          | 1 | missing.rle
                    run glider                           | 2 | -g N or --to N
                    run -g 1                             | 2 | give a PATTERN
                    run glider block -g 1                | 2 | unexpected argument "block"
                    run glider -g 1 --to 2               | 2 | not both
                    run glider -g -1                     | 2 | not a whole number
                    run glider -g 1 --jsno               | 2 | Did you mean --json?
                    run glider -g 1 --engine hsah        | 2 | Did you mean hash?
                    run glider -g 1 --engine dense       | 1 | needs a board
                    run glider -g 1 --threads 0          | 2 | from 1 to
                    run glider -g 1 --threads many       | 2 | not a whole number
                    run glider -g 1 --memory lots        | 2 | amount of memory
                    run glider -g 1 --every 0            | 2 | at least 1
                    run glider -g 1 --every 1 --json     | 2 | give one of them
                    run glider -g 1 --json -o -          | 2 | needs a file
                    run glider -g 1 --cell Conwya        | 1 | Did you mean Conway?
                    play                                 | 2 | give a PATTERN
                    play glider --ui grahpic             | 2 | Did you mean graphic?
                    play glider --ui graphic --style age | 2 | text interface
                    play glider --view 1,2               | 2 | X,Y,WxH
                    """)
    void explainsAMistake(String arguments, int status, String message) {
        Cli.Result result = Cli.run((Object[]) arguments.split(" "));
        assertThat(result.err()).startsWith("life: ").contains(message).doesNotContain("Exception");
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.out()).isEmpty();
    }
}
