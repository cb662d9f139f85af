package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.lifeform.pattern.Bounds;

class LookalikeCommentsTest {
    @Test
    void aSpaceBeforeLifeStillNamesTheFormat() {
        assertThat(Patterns.parse("# Life 1.06\n5 2\n6 2\n").bounds()).contains(Bounds.of(5, 2, 2, 1));
    }

    @Test
    void aFirstRowDrawnWithHashesIsNotDroppedAsAComment() {
        assertThatThrownBy(() -> Patterns.parse("#..#\n.OO.\n"))
                .hasMessageContaining("line 2")
                .hasMessageContaining("a row of a picture in two symbols");
    }
}
