package org.lifeform.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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
                "Guns/2c5-spaceship-gun-p416.rle | 100000 | GUN | Gun of period 416, firing a spaceship xq5_",
                "Guns/Cordership-gun-p784.rle | 100000 | GUN | Gun of period 784, firing a spaceship of period 96",
                "Puffers/p100-H-track-puffer.rle | 100000 | PUFFER | Includes a puffer of period 100, moving orthogonally east at c/2",
                "Puffers/puffer-2c5.rle | 100000 | PUFFER | Puffer of period 10150, moving orthogonally north at 2c/5",
                "Puffers/c4-diagonal-puffer.rle | 100000 | PUFFER | Puffer of period 4284, moving diagonally north-west at c/4",
                "Rakes/c2-Cordership-rake.rle | 8000 | RAKE | at c/2, firing a spaceship of period 96",
                "Miscellaneous/sawtooth6b.rle | 100000 | | its population has fallen again",
                "Spaceships/corderships.rle | 500 | | Only spaceships that never meet are left"
            })
    void namesWhatGrows(String file, long limit, GrowthKind kind, String words) {
        Identification answer = identify(file, limit);
        assertThat(answer.sentence()).contains(words);
        assertThat(answer.growsAs()).isEqualTo(Optional.ofNullable(kind));
        assertThat(answer.kind() == Identification.Kind.GROWING).isEqualTo(kind != null);
    }

    private static Identification identify(String file, long limit) {
        assumeTrue(Files.isDirectory(GOLLY), "Golly is not installed");
        return Identifier.identify(Patterns.read(GOLLY.resolve(file)), limit, () -> false);
    }

    @Test
    void aSpacefillerGrowsButIsNoBreeder() {
        Identification answer = identify("Breeders/spacefiller.rle", 10_000);
        assertThat(answer.kind()).isEqualTo(Identification.Kind.GROWING);
        assertThat(answer.sentence()).startsWith("Growing with the square of the time");
        assertThat(answer.growsAs()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Guns/2c5-spaceship-gun-p690.rle", "Guns/p690-PT-Cordership-gun.rle"})
    void aGunWhoseShipsAreEatenIsAnOscillator(String file) {
        Identification answer = identify(file, Identifier.DEFAULT_LIMIT);
        assertThat(answer.kind()).isEqualTo(Identification.Kind.OSCILLATOR);
        assertThat(answer.period()).hasValue(690);
    }

    @Test
    void aPufferWhosePeriodIsOutOfSightIsNotSaidToHaveStopped() {
        assertThat(identify("Puffers/puffer-2c5.rle", 4000).sentence())
                .startsWith("Still changing")
                .doesNotContain("Only periodic");
    }

    /** Its population is 10,052 at generation 24,000 and 80,052 at 192,000, and much lower at odd generations. */
    @Test
    void growthWhosePhasesDifferIsNoSawtooth() {
        Identification answer = Identifier.identify(
                Patterns.parse("x = 10, y = 4, rule = B2e3-anq/S12-a3\n8bo$7bobo$bo$obo!"), 24_000, () -> false);
        assertThat(answer.kind()).isEqualTo(Identification.Kind.GROWING);
        assertThat(answer.growsAs()).contains(GrowthKind.RAKE);
        assertThat(answer.sentence())
                .contains("10 cells every 24 generations", "10052 cells")
                .doesNotContain("sawtooth");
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
