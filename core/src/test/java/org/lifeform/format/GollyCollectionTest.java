package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.lifeform.LifeException;
import org.lifeform.engine.Universe;
import org.lifeform.format.internal.Headers;
import org.lifeform.pattern.Pattern;

/** Reads the patterns of the Golly Gang and their authors where Debian's package installs them. */
class GollyCollectionTest {
    /** Parts of paths, each followed by the reason for refusing those files. The first match counts. */
    private static final List<String> REFUSED =
            List.of("Flow6.zip$", "it holds 10 patterns", "spaceships.zip$", "no pattern", "\\.lua$", "Lua script");

    @BeforeEach
    void needsGolly() {
        Golly.require();
    }

    /** The table has a file, its rule, and its populations at the start and 128 generations on. */
    @ParameterizedTest
    @CsvFileSource(resources = "/golly-collection.tsv", delimiter = '\t', numLinesToSkip = 1)
    void eachListedFileReachesItsPopulations(String file, String rule, String first, String later) {
        Pattern pattern = Patterns.read(Golly.PATTERNS.resolve(file), warning -> {});
        assertThat(Headers.rule(pattern)).isEqualTo(rule);
        assertThat(pattern.population()).hasToString(first);
        try (Universe universe = Universe.of(pattern)) {
            universe.advance(128);
            assertThat(universe.population()).hasToString(later);
        }
    }

    @TestFactory
    Stream<DynamicTest> everyFileLoadsOrIsRefusedForItsTrueReason() throws IOException {
        try (Stream<Path> files = Files.walk(Golly.PATTERNS)) {
            return files.filter(Files::isRegularFile).sorted().toList().stream()
                    .map(file -> dynamicTest(Golly.PATTERNS.relativize(file).toString(), () -> check(file)));
        }
    }

    private static void check(Path file) {
        for (int i = 0; i < REFUSED.size(); i += 2) {
            if (file.toString().matches(".*" + REFUSED.get(i) + ".*")) {
                assertThatThrownBy(() -> Patterns.read(file))
                        .isInstanceOf(LifeException.class)
                        .hasMessageContaining(REFUSED.get(i + 1));
                return;
            }
        }
        List<String> warnings = new ArrayList<>();
        assertThat(Patterns.read(file, warnings::add).population()).isPositive();
        assertThat(warnings).as(file.toString()).hasSize(file.endsWith("line-puffer-unstable.rle") ? 1 : 0);
    }
}
