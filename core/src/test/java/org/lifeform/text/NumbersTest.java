package org.lifeform.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.LifeException;

class NumbersTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0|0",
                "1000|1000",
                "1,000|1000",
                "1_000_000|1000000",
                "1e9|1000000000",
                "2.5E3|2500",
                "2^40|1099511627776",
                "2**70|1180591620717411303424"
            })
    void aCountIsExact(String typed, String value) {
        assertThat(Numbers.count(typed)).hasToString(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "-1", "1.5", "1.000", "1,00", "0,500", "1.25e1", "ten", "2^1000", "9^99999999999", "1e400"})
    void anythingElseIsRefused(String typed) {
        assertThatThrownBy(() -> Numbers.count(typed)).isInstanceOf(LifeException.class);
    }

    @Test
    void aSizeIsWidthThenHeight() {
        assertThat(Numbers.size("1,024 X 2^3")).isEqualTo(new Numbers.Size(1024, 8));
        assertThatThrownBy(() -> Numbers.size("80")).hasMessageContaining("WIDTHxHEIGHT");
        assertThatThrownBy(() -> Numbers.size("0x5")).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> Numbers.size("2^64x5")).hasMessageContaining("board size limit");
    }

    @Test
    void memoryNeedsAUnit() {
        assertThat(Numbers.memory("160m")).isEqualTo(167_772_160);
        assertThat(Numbers.memory("1.5 GiB")).isEqualTo(1_610_612_736);
        assertThat(Numbers.memory("3t")).isEqualTo(3_298_534_883_328L);
        assertThatThrownBy(() -> Numbers.memory("16777217t")).hasMessageContaining("a run could use");
        assertThatThrownBy(() -> Numbers.memory("160")).hasMessageContaining("a number and a unit");
    }
}
