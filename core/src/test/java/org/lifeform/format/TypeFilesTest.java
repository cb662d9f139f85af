package org.lifeform.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifeform.format.Texts.cells;
import static org.lifeform.format.Texts.read;
import static org.lifeform.format.Texts.write;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifeform.LifeException;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;

class TypeFilesTest {
    private static final String SEEDLING = """
            [Seedling]
            symbols = "Ss"                  # live, dead
            range = 2                       # optional; 1 is the adjacent 8
            survives = [3, 4]
            born = [3]                      # born as this type
            becomes = { Conway = [5, 6] }   # born as another type
            """;

    private static Rule ruleOf(String toml) {
        List<CellType> types = TypeFiles.parse(toml);
        return Rule.of(types.get(0), types);
    }

    @Test
    void aTypeIsTheSameHoweverItsFileWasSaved() {
        CellType expected = CellType.named("Seedling")
                .symbols('S', 's')
                .neighbourhood(Neighbourhood.of(Neighbourhood.Shape.SQUARE, 2))
                .survives(3, 4)
                .born(3)
                .becomes("Conway", 5, 6)
                .build();
        for (byte[] file : List.of(
                SEEDLING.getBytes(UTF_8),
                ("\ufeff" + SEEDLING.replace("\n", "\r").replace(" = ", "\u00a0=\u00a0")).getBytes(UTF_8),
                SEEDLING.replace("\n", "\r\n").getBytes(UTF_16),
                ReadingTest.gzip(SEEDLING.getBytes(UTF_8)))) {
            assertThat(TypeFiles.read(new ByteArrayInputStream(file), "in")).containsExactly(expected);
        }
    }

    @Test
    void eachBuiltInTypeEqualsItsToml() {
        for (CellType type : CellType.builtIn()) {
            assertThat(TypeFiles.parse(TypeFiles.toToml(type))).containsExactly(type);
        }
        assertThat(TypeFiles.toToml(CellType.MORPHING)).isEqualTo("""
                [Morphing]
                symbols = "%."
                survives = [4, 5]
                born = []
                becomes = { Conway = [2], Amoeba = [3] }
                """);
    }

    @Test
    void awkwardNamesAndSymbolsSurvive() {
        CellType type = CellType.named("Größe")
                .symbols('"', '\\')
                .neighbourhood(Neighbourhood.of(Neighbourhood.Shape.HEXAGONAL, 3))
                .born(2)
                .colour(0x0a0b0c)
                .build();
        assertThat(TypeFiles.parse(TypeFiles.toToml(type))).containsExactly(type);
        assertThat(read(write(Pattern.builder(Rule.of(type)).build(), Format.RLE)
                                .text())
                        .rule())
                .isEqualTo(Rule.of(type));
    }

    @Test
    void typesOfDifferentRangeShareABoard() {
        // Two rows from a line of five, the middle cell sees them all and the cells two along see three.
        try (Universe universe = Universe.of(read("5o!").withRule(ruleOf(SEEDLING)))) {
            universe.advance(1);
            assertThat(List.of(universe.get(0, 2), universe.get(1, 2), universe.get(2, 2)))
                    .containsExactly(1, 0, 3);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL"})
    void aSavedPatternOpensAlone(Format format) {
        for (String toml : List.of(SEEDLING, "[Mine]\nsymbols = \"Mm\"\nborn = [3]\nsurvives = [2, 3]")) {
            Rule rule = ruleOf(toml);
            Pattern pattern =
                    Pattern.builder(rule).set(4, 5, rule.stateCount() - 1).build();
            Pattern again = read(write(pattern, format).text());
            assertThat(again.rule().types()).isEqualTo(rule.types());
            assertThat(cells(again)).isEqualTo(cells(pattern));
            assertThat(again.comments()).isEmpty();
        }
    }

    @Test
    void aChangedRuleWinsOverLeftOverDefinitions() {
        String saved = write(read("o!").withRule(ruleOf(SEEDLING)), Format.RLE).text();
        assertThat(read(saved.replace("rule = Seedling", "rule = B2/S")).rule()).hasToString("B2/S");
    }

    @Test
    void aTypesFileWinsOverTheSavedDefinitionsUnlessStatesWouldLoseTheirMeaning() {
        byte[] saved =
                write(read("o!").withRule(ruleOf(SEEDLING)), Format.RLE).text().getBytes(UTF_8);
        List<String> warnings = new ArrayList<>();
        for (String edit : List.of(SEEDLING.replace("[3, 4]", "[1]"), SEEDLING.replace("Conway", "Amoeba"))) {
            Rule rule = new PatternLoader(warnings::add)
                    .types(TypeFiles.parse(edit))
                    .read(new ByteArrayInputStream(saved), "in")
                    .rule();
            assertThat(rule).isEqualTo(ruleOf(edit));
        }
        assertThat(warnings).isEmpty();
        byte[] mixed = new String(saved, UTF_8).replace("A!", "AC!").getBytes(UTF_8);
        PatternLoader other =
                new PatternLoader(warnings::add).types(TypeFiles.parse(SEEDLING.replace("Conway", "Amoeba")));
        assertThatThrownBy(() -> other.read(new ByteArrayInputStream(mixed), "in"))
                .hasMessageContaining("[Seedling, Conway], but the definitions given lead to [Seedling, Amoeba]");
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of("[3, 4]", "[3, 25]", 4, "24 neighbours, so it can never count 25"),
                Arguments.of("range = 2 ", "shape = \"cross\"", 6, "4 neighbours, so it can never count 5"),
                Arguments.of("[5, 6]", "[5, 3]", 6, "two outcomes: Seedling and Conway"),
                Arguments.of("born = [3]", "born = [0]", 5, "B0"),
                Arguments.of("survives", "survive", 4, "unknown key \"survive\". Did you mean survives?"),
                Arguments.of("Conway", "Conwya", 6, "unknown cell type \"Conwya\". Did you mean Conway?"),
                Arguments.of("\"Ss\"", "\"SS\"", 2, "symbol S twice"),
                Arguments.of("\"Ss\"", "\"S-\"", 2, "both use the symbol -"),
                Arguments.of("another type", "\n[Weed]\nsymbols = \"Ws\"", 8, "the symbol s is used twice"),
                Arguments.of("another type", "\n[SEEDLING]\nsymbols = \"Ww\"", 7, "defined twice"),
                Arguments.of("\"Ss\"", "\"S\"", 2, "two characters"),
                Arguments.of("\"Ss\"", "“Ss”", 2, "curly"),
                Arguments.of("symbols", "# symbols", 1, "needs its live and dead symbols"),
                Arguments.of("range = 2", "range = 11", 3, "range limit"),
                Arguments.of("range = 2", "shape = \"dimond\"", 3, "Did you mean diamond?"),
                Arguments.of("range = 2", "colour = \"leafy\"", 3, "expected a colour"),
                Arguments.of("[3, 4]", "\"34\"", 4, "expected a list of counts"),
                Arguments.of("[3, 4]", "3, 4", 4, "not valid TOML"),
                Arguments.of("[Seedling]", "", 2, "expected a type's name in brackets"),
                Arguments.of("[Seedling]", "[\"a b\"]", 1, "cannot name a cell type"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeNamesItsLine(String right, String wrong, int line, String cause) {
        assertThatThrownBy(() -> TypeFiles.parse(SEEDLING.replace(right, wrong)))
                .isInstanceOf(LifeException.class)
                .hasMessageStartingWith("the text, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void onlyRangeOneIsExported() {
        assertThatThrownBy(() -> TypeFiles.toGollyRule(ruleOf(SEEDLING))).hasMessageContaining("only range 1");
    }
}
