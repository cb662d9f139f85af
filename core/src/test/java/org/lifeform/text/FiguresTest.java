package org.lifeform.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | 0 | 0",
                "-1234 | -1,234 | -1,234",
                "25000000 | 25,000,000 | 2.5e7",
                "1000000010 | 1,000,000,010 | 1,000,000,010",
                "1574122161887697318401 | 1.57412e21 | 1.57412e21"
            })
    void spellsANumberInFullOrBriefly(BigInteger number, String usual, String brief) {
        assertThat(Figures.of(number)).isEqualTo(usual);
        assertThat(Figures.brief(number)).isEqualTo(brief);
    }

    @ParameterizedTest
    @CsvSource({"4.0, 4", "2.675, 2.68", "0.004, 0", "1200, 1200", "0.5, 0.5"})
    void roundsADecimalHalfUpAndDropsItsZeros(double number, String written) {
        assertThat(Figures.decimal(number, 2)).isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0.12345 | 0.123", "99.96 | 100", "6987.2 | 6,990", "25012345 | 2.5e7"})
    void roundsARateToThreeDigits(double rate, String written) {
        assertThat(Figures.rate(rate)).isEqualTo(written);
    }
}
