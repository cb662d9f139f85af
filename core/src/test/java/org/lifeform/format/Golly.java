package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.Assertions;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;

/** Debian's {@code golly} package, as a judge. Without it its tests are skipped. */
final class Golly {
    static final Path PATTERNS = Path.of("/usr/share/golly/Patterns");
    static final Path RULES = Path.of("/usr/share/golly/Rules");

    private Golly() {}

    static void require() {
        boolean installed = Files.isDirectory(PATTERNS)
                && Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, "bgolly")));
        assumeTrue(installed, "golly is not installed");
    }

    /** Has bgolly advance a file, looking for rule tables in {@code rules}, and reads what it saves. */
    static Pattern run(Path file, String algorithm, int generations, Path rules, CellType... types)
            throws IOException, InterruptedException {
        // Of its outputs only macrocell keeps the position, and only the hashing algorithms write that.
        Path result = file.resolveSibling(algorithm.equals("Larger than Life") ? "result.rle" : "result.mc");
        Path log = file.resolveSibling("log");
        Files.deleteIfExists(result);
        Process golly = new ProcessBuilder(
                        "bgolly",
                        "-q",
                        "-q",
                        "-a",
                        algorithm,
                        "-s",
                        rules + "/",
                        "-m",
                        "" + generations,
                        "-o",
                        "" + result,
                        "" + file)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(golly.waitFor(1, TimeUnit.MINUTES)).isTrue();
        } finally {
            golly.destroyForcibly();
        }
        assertThat(result).as(Files.readString(log)).exists();
        return new PatternLoader(Assertions::fail).types(List.of(types)).read(result);
    }
}
