package org.lifeform.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class FateTest {
    /** The cell is the one in row 1 and column 1. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Morphing    | OOO       | Dead Morphing cell with 3 live neighbours: becomes a live Amoeba cell.
            Morphing    | 135/.2    | Dead Conway cell with 3 live neighbours: is born.
            Life        | O/.O      | Live Conway cell with 1 live neighbour: dies.
            Friendly    | O/.O.O/.O | Live Friendly cell with 3 live neighbours: stays alive.
            B2-a/S12    | OO        | Dead cell with 2 live neighbours (NW, N): stays dead.
            /2/3        | /.O       | Live cell with 0 live neighbours: dies, and goes to state 2.
            /2/3        | OO/.2     | Dead cell in state 2, whatever its neighbours: goes to state 0.
            LifeHistory | 6OO/.O    | Live cell beside a wall: dies, and goes to state 2.
            """)
    void saysWhatTheRuleDoes(String ruleName, String picture, String sentence) {
        Rule rule = Rule.parse(ruleName);
        Pattern cells = new Drawings(rule).add(picture, -1, -1).build();
        assertThat(Fate.explain(rule, cells::get)).isEqualTo(sentence);
    }

    @Test
    void aTableSaysWhatAStateBecomes() {
        assertThat(Fate.explain(Rule.parse("WireWorld"), (dx, dy) -> dx == 0 && dy == 0 ? 1 : 0))
                .startsWith("Cell in state 1")
                .contains("goes to state 2");
    }
}
