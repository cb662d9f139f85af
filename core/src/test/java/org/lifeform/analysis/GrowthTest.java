package org.lifeform.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.format.Patterns;

/** Golly's own patterns, whose comments or names say what they are. */
class GrowthTest {
    private static final Path GOLLY = Path.of("/usr/share/golly/Patterns/Life");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Guns/period-52-glider-gun.rle | 5000 | GUN | Gun of period 52, firing a glider south-east.",
                "Puffers/puffer-train.rle | 16000 | PUFFER | Puffer of period 140, moving orthogonally east at c/2, leaving",
                "Puffers/zigzag-wickstretcher.rle | 4000 | WICKSTRETCHER | at c/2.",
                "Rakes/spider-rake.rle | 25000 | RAKE | at c/5, firing a glider",
                "Rakes/forward-LWSS-rake-p90.rle | 8000 | RAKE | period 90, moving orthogonally north at c/3, firing a middleweight",
                "Rakes/2c5-spaceship-rake-p240.rle | 16000 | RAKE | period 240, moving orthogonally west at c/2, firing a spaceship xq5_",
                "Breeders/breeder.lif | 20000 | BREEDER | period 64, moving orthogonally east at c/2, making a gun each period; each is a gun of period 30",
                "Miscellaneous/sawtooth6b.rle | 100000 | | its population has fallen again",
                "Spaceships/corderships.rle | 500 | | Only spaceships that never meet are left"
            })
    void namesWhatGrows(String file, long limit, GrowthKind kind, String words) {
        assumeTrue(Files.isDirectory(GOLLY), "Golly is not installed");
        Identification answer = Identifier.identify(Patterns.read(GOLLY.resolve(file)), limit, () -> false);
        assertThat(answer.sentence()).contains(words);
        assertThat(answer.growsAs()).isEqualTo(Optional.ofNullable(kind));
        assertThat(answer.kind() == Identification.Kind.GROWING).isEqualTo(kind != null);
    }

    @Test
    void aSwitchEngineLaysEightBlocksIn288Generations() {
        Identification answer = Identifier.identify(Patterns.bundled("ten-cells"), 10_000, () -> false);
        assertThat(answer.growsAs()).contains(GrowthKind.PUFFER);
        assertThat(answer.period()).hasValue(288);
        assertThat(answer.growth()).hasValue(32);
        assertThat(answer.emits().orElseThrow()).map(CensusEntry::toString).containsExactly("8 blocks");
    }
}
