package org.lifeform.engine.internal.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 4, 9, 10})
    void pagesCutDownToAFewSquaresGrowAgain(int end) {
        Pages pages = new Pages(2, true, new Allowance(1 << 20));
        for (int i = 0; i < 100; i++) {
            addOne(pages);
        }
        pages.truncate(end, true);
        assertThat(addOne(pages)).isEqualTo(end);
    }

    @Test
    void nodesAndTheirMemosNeverOverlapOnAnyPage() {
        Pages pages = new Pages(2, true, new Allowance(1 << 26));
        int count = 200_000;
        for (int i = 1; i < count; i++) {
            int node = addOne(pages);
            pages.setMemo(node, -node);
            pages.page(node)[pages.offset(node)] = 3L * node;
            pages.page(node)[pages.offset(node) + 1] = -5L * node;
        }
        assertThat(pages.page(count - 1)).isNotSameAs(pages.page(1));
        assertThat(IntStream.range(0, count))
                .allMatch(node -> pages.memo(node) == -node
                        && pages.word(node, 0) == 3L * node
                        && pages.word(node, 1) == -5L * node);
    }

    @Test
    void pagesUseNearlyAllOfAnyAllowance() {
        // Some of these stop a few squares short of a page's end on the way.
        for (int bytes = 2_920_000; bytes < 2_980_000; bytes += 1000) {
            Allowance allowance = new Allowance(bytes);
            Pages pages = new Pages(2, true, allowance);
            assertThatThrownBy(() -> {
                        while (true) {
                            addOne(pages);
                        }
                    })
                    .isInstanceOf(StoreFull.class);
            assertThat(allowance.left()).isBetween(0L, 2000L);
        }
    }

    private static int addOne(Pages pages) {
        pages.makeRoom();
        return pages.add(1) - 1;
    }
}
