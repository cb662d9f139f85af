package org.lifeform.cli.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalTest {
    @ParameterizedTest
    @CsvSource({"0, 3, 0.000", "7, 6, 0.000007", "999, 3, 0.999", "1000, 3, 1.000", "123456789, 6, 123.456789"})
    void printsEveryPlaceAndNoExponent(long count, int places, String expected) {
        assertThat(new Decimal(count, places)).hasToString(expected);
    }
}
