package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Runs the files of Golly's collection that need tables, joins, large ranges, MCell or zip, against what Golly 5.1b1 gave. */
class GollyAnswersTest {
    private static final Path PATTERNS = Path.of("/usr/share/golly/Patterns");

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/golly-rest.tsv", delimiter = '\t', numLinesToSkip = 1)
    void reachesGollysCells(String file, String family, int generations, long start, long after, String digest)
            throws IOException, NoSuchAlgorithmException {
        assumeTrue(Files.isDirectory(PATTERNS), "golly is not installed");
        Path saved = folder.resolve(family + ".rle");
        assertThat(Cli.run("run", PATTERNS.resolve(file), "-g", 0, "--json").out())
                .contains("\"occupied\": " + start + ",");
        Cli.Result result = Cli.run("run", PATTERNS.resolve(file), "-g", generations, "--json", "-o", saved);
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("\"occupied\": " + after + ",");
        String body = Files.readAllLines(saved).stream()
                .filter(line -> !line.startsWith("#"))
                .skip(1)
                .collect(Collectors.joining());
        byte[] cells = body.substring(0, body.indexOf('!') + 1).getBytes(StandardCharsets.US_ASCII);
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(cells)))
                .startsWith(digest);
    }
}
