package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.format.PatternBatch.Member;

class PatternBatchTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", "\r\r\n"})
    void noKindOfLineEndAddsAnEmptyRow(String lineEnd) {
        String text = String.join(lineEnd, "!Name: Block", "OO", "OO", "!Name: Tub", ".O", "O.O", ".O");

        assertThat(PatternBatch.split(text))
                .containsExactly(new Member(1, "!Name: Block\nOO\nOO\n"), new Member(4, "!Name: Tub\n.O\nO.O\n.O\n"));
    }
}
