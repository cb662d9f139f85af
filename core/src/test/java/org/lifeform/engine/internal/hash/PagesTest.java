package org.lifeform.engine.internal.hash;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 4, 9, 10})
    void pagesCutDownToAFewSquaresGrowAgain(int end) {
        Pages pages = new Pages(3, new Allowance(1 << 20));
        for (int i = 0; i < 100; i++) {
            pages.add();
        }
        pages.truncate(end, true);
        assertThat(pages.add()).isEqualTo(end);
    }
}
