package org.lifeform.viewer.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;

class HistoryTest {
    private static final Pattern BLOCK = Patterns.bundled("block");
    private final long cap = 12 * BLOCK.memoryBytes();
    private final History history = new History(BLOCK, () -> cap);

    private static Pattern at(int generation) {
        return BLOCK.withGeneration(BigInteger.valueOf(generation));
    }

    private int checkpointFor(int generation, int lead) {
        return history.rewind(BigInteger.valueOf(generation), lead).generation().intValueExact();
    }

    @Test
    void staysWithinItsCapAndKeepsTheRecentPastDensest() {
        for (int generation = 1; generation <= 1000; generation++) {
            history.add(at(generation));
            assertThat(history.bytes()).isLessThanOrEqualTo(cap);
        }
        assertThat(checkpointFor(999, 0)).isGreaterThan(990);
        assertThat(checkpointFor(900, 0)).isGreaterThan(500);
        assertThat(checkpointFor(0, 0)).isZero();
    }

    @Test
    void neverReplaysAcrossAnEdit() {
        for (int generation = 1; generation <= 300; generation++) {
            if (generation == 50) {
                history.addEdit(at(generation));
            } else {
                history.add(at(generation));
            }
        }
        assertThat(checkpointFor(52, 10)).isEqualTo(50);
    }

    @Test
    void forgetsTheOldestEditsWhenTheyAloneFillIt() {
        for (int generation = 1; generation <= 30; generation++) {
            history.addEdit(at(generation));
        }
        assertThat(history.earliest()).contains(BigInteger.valueOf(19));
    }
}
