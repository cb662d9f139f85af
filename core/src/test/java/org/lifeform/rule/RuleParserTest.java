package org.lifeform.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.LifeException;

class RuleParserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "b3s23",
                "S23/B3",
                "23/3",
                "B33/S32",
                "B3_S23",
                " B3 / S23 ",
                "B3,S23",
                "LIFE",
                "conway",
                "Conway's Life",
                "23/3/2",
                "B3aceijknqry/S23",
                "1,3,3,3,4",
                "R1,C0,M0,S2..3,B3..3,NM",
                "R1,C1,M1,S3..4,B3..3,NC",
                "R1,C2,S2-3,B3",
                "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA=="
            })
    void everySpellingOfLifeIsConwaysCellType(String text) {
        assertThat(Rule.parse(text)).isEqualTo(Rule.LIFE).hasToString("B3/S23");
        assertThat(Rule.parse(text).types()).containsExactly(CellType.CONWAY);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"23/36|HighLife", "B357/S1358|Amoeba", "R2,C0,S3,9,16,B2,8,12,19|Friendly", "morphing|Morphing"})
    void aBuiltInTypesNotationGivesThatType(String text, String type) {
        assertThat(Rule.parse(text)).isEqualTo(Rule.of(CellType.find(type, List.of())));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/2|B2/S",
                "3/23|B23/S3",
                "B234|B234/S",
                "b2s34h|B2/S34H",
                "013/2V|B2/S013V",
                "B2nic/S|B2cin/S",
                "B2ceikn/S12|B2-a/S12",
                "B4-qjrtwz/S|B4aceikny/S",
                "B2/S345/4|345/2/4",
                "B2/S345/C4|345/2/4",
                "B2/S345/G4|345/2/4",
                "g4b2s345|345/2/4",
                "34/2/3v|34/2/3V",
                "star wars|345/2/4",
                "Brian's Brain|/2/3",
                "DayAndNight|B3678/S34678",
                "2x2|B36/S125",
                "seeds|B2/S",
                "5,34,45,34,58|R5,C0,M1,S34..58,B34..45,NM",
                "R2,C2,S6-9,B7-8,NN|R2,C0,M0,S6..9,B7..8,NN",
                "r2,c3,s6-9,12,b7-8,nn|R2,C3,S6-9,12,B7-8,NN",
                "R3,C0,S,B2,N+|R3,C2,S,B2,N+",
                "lifehistory|LifeHistory",
                "B3/S23Super|LifeSuper",
                "HighLifeHistory|B36/S23History",
                "b03s23|B03/S23",
                "b3s23investigator|LifeInvestigator",
                "wireworld|WireWorld",
                "JvN-29|JvN29",
                "modJvN-32|Hutton32"
            })
    void aRuleIsSpeltAsGollySpellsIt(String text, String name) {
        assertThat(Rule.parse(text)).hasToString(name).isEqualTo(Rule.parse(name));
    }

    @Test
    void countingTheMiddleOnlyShiftsSurvival() {
        assertThat(Rule.parse("R5,C0,M1,S34..58,B34..45,NM"))
                .isEqualTo(Rule.parse("R5,C2,S33-57,B34-45"))
                .hasSameHashCodeAs(Rule.parse("R5,C2,S33-57,B34-45"));
    }

    @ParameterizedTest
    @CsvSource({
        "tlife,B3/S2-i34q",
        "DryLife,B37/S23",
        "pedestrianlife,B38/S23",
        "3-4 Life,B34/S34",
        "Just_Friends,B2-a/S12",
        "DryLifeHistory,B37/S23History"
    })
    void theNamesOfLifeWikiAreKnown(String name, String notation) {
        assertThat(Rule.parse(name).name()).isEqualTo(notation);
    }

    @ParameterizedTest
    @CsvSource({"klife", "Haze", "HihgLife", "WireWorlds"})
    void anUnknownNameGetsNoOtherRuleAsASuggestion(String name) {
        assertThatThrownBy(() -> Rule.parse(name))
                .hasMessageContaining("unknown rule")
                .hasMessageNotContaining("Did you mean");
    }

    @ParameterizedTest
    @CsvSource({"M,48", "N,24", "C,36", "2,28", "+,12", "X,12", "*,24"})
    void eachShapeHasItsSizeAtRangeThree(String letter, int size) {
        assertThat(Rule.parse("R3,C2,S1,B2,N" + letter)
                        .transition(0)
                        .neighbourhood()
                        .size())
                .isEqualTo(size);
    }

    @ParameterizedTest
    @CsvSource({"1,2", "3,4", "5,4", "6,6", "7,0", "9,10", "11,12", "13,0"})
    void aWallKillsWhatWouldSurvive(int state, int next) {
        assertThat(Rule.parse("LifeSuper")
                        .next((dx, dy) -> dx == 0 && dy == 0 ? state : dy == 0 ? 1 : dx + dy == 2 ? 6 : 0))
                .isEqualTo(next);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/0/3|B0",
                "W31|odd",
                "B39/S23|from 0 to 8, found \"9\"",
                "B5/S2V|from 0 to 4",
                "B1a/S|not a Hensel letter for the count 1",
                "B2-/S|expected Hensel letters",
                "B3/B2|two B parts",
                "23|write it like B3/S23",
                "B3/S2 3|space between",
                "B2o/S2m34H|hexagonal rule with letters",
                "B45/S34L|triangular",
                "/2/257|2 to 256",
                "23/3/|states",
                "R501,C0,M1,S1..2,B1..2,NM|500",
                "R2,C2,S25,B3|never counts 25",
                "R2,C2,S5-3,B3|backwards",
                "R2,C2,S2,B3,N@8918|6 hex",
                "R2,C2,S2|write it like",
                "MAPAAAAAAAAA|86, 22 or 6",
                "/2/3History|adds History",
                "Bugs|different programs",
                "BBM-Margolus-absent|no \"BBM-Margolus-absent.rule\" in the pattern",
                "Banks-IX|Banks-IX.rule",
                "Seedz|give its notation",
                "B3/S23:T9,9|board"
            })
    void aRefusalGivesTheTrueReason(String text, String reason) {
        assertThatThrownBy(() -> Rule.parse(text))
                .isInstanceOf(LifeException.class)
                .hasMessageContaining(reason);
    }
}
