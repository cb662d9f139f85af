package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KeptInputsTest {
    @ParameterizedTest
    @EnumSource
    void eachKeptInputGivesAResultOrARefusal(FuzzTargets target) throws IOException {
        try (Stream<Path> files =
                Files.list(Path.of("src/test/resources/fuzz", target.name().toLowerCase(Locale.ROOT)))) {
            List<Path> inputs = files.toList();
            assertThat(inputs).isNotEmpty();
            for (Path input : inputs) {
                assertThatCode(() -> target.check(Files.readAllBytes(input)))
                        .as(input.toString())
                        .doesNotThrowAnyException();
            }
        }
    }
}
