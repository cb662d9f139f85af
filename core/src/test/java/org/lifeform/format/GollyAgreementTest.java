package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.format.Soups.digits;
import static org.lifeform.format.Soups.hensel;
import static org.lifeform.format.Soups.map;
import static org.lifeform.format.Texts.cells;
import static org.lifeform.format.Texts.shape;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class GollyAgreementTest {
    private static final int GENERATIONS = 4;

    @TempDir
    Path folder;

    @BeforeEach
    void needsGolly() {
        Golly.require();
    }

    private Path save(Pattern pattern, Format format) {
        Path file = folder.resolve("ours");
        Patterns.write(pattern, file, format, warning -> {});
        return file;
    }

    private static Pattern advanced(Pattern pattern) {
        try (Universe universe = Universe.of(pattern)) {
            universe.advance(GENERATIONS);
            return universe.snapshot();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE_105", "LIFE_106", "MACROCELL"})
    void gollyReadsWhatWeWrite(Format format) throws IOException, InterruptedException {
        Random random = new Random(format.ordinal());
        for (int round = 0; round < 4; round++) {
            Rule rule = Rule.parse(format == Format.PLAINTEXT || format == Format.LIFE_106 ? "Life" : "HighLife");
            Pattern pattern = Soups.cells(random, rule, -random.nextInt(99), random.nextInt(99), 60 * (1 + round))
                    .withName(round % 2 == 0 ? "Soup" : "");
            Pattern theirs = Golly.run(save(pattern, format), "HashLife", 0, folder);
            assertThat(cells(theirs)).isEqualTo(format == Format.PLAINTEXT ? shape(pattern) : cells(pattern));
            assertThat(theirs.rule()).isEqualTo(rule);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL"})
    void gollyAgreesOnStatesAndBoards(Format format) throws IOException, InterruptedException {
        Random random = new Random(3);
        for (Board board : List.of(Board.PLANE, Board.wrapped(21, 30), Board.withDeadEdges(30, 21))) {
            Pattern pattern =
                    Soups.cells(random, Rule.parse("345/2/200"), 0, 0, 60).withBoard(board);
            Pattern theirs = Golly.run(save(pattern, format), "Generations", GENERATIONS, folder);
            assertThat(cells(theirs)).isEqualTo(cells(advanced(pattern)));
            assertThat(theirs.board()).isEqualTo(board);
        }
    }

    static List<Arguments> randomRules() {
        Random random = new Random(4);
        List<Arguments> rules = new ArrayList<>();
        for (int round = 0; round < 2; round++) {
            String states = "/" + (3 + random.nextInt(6));
            for (String rule : List.of(
                    "B" + digits(random, 1, 8) + "/S" + digits(random, 0, 8),
                    digits(random, 0, 4) + "/" + digits(random, 1, 4) + "V",
                    "s" + digits(random, 0, 6) + "b" + digits(random, 1, 6) + "h",
                    "B" + hensel(random, 1) + "/S" + hensel(random, 0),
                    "B" + hensel(random, 1) + "_S" + hensel(random, 0),
                    map(random, 9),
                    map(random, 7),
                    map(random, 5),
                    "W" + 2 * random.nextInt(128))) {
                rules.add(Arguments.of("HashLife", rule));
            }
            for (String rule : List.of(
                    digits(random, 0, 8) + "/" + digits(random, 1, 8) + states,
                    digits(random, 0, 4) + "/" + digits(random, 1, 4) + states + "V",
                    digits(random, 0, 6) + "/" + digits(random, 1, 6) + states + "H",
                    hensel(random, 0) + "/" + hensel(random, 1) + states,
                    map(random, 9) + states,
                    map(random, 7) + states,
                    map(random, 5) + states)) {
                rules.add(Arguments.of("Generations", rule));
            }
            rules.add(Arguments.of("Larger than Life", Soups.largerThanLife(random)));
            rules.add(Arguments.of("Larger than Life", Soups.largerThanLife(random)));
        }
        rules.add(Arguments.of("Larger than Life", "2,5,9,6,12"));
        rules.add(Arguments.of("RuleLoader", "LifeHistory"));
        return rules;
    }

    /** Golly is given the rule as it was typed, and then as we spell it. */
    @ParameterizedTest
    @MethodSource("randomRules")
    void aRandomRuleRunsAsInGolly(String algorithm, String typed) throws IOException, InterruptedException {
        Rule rule = Rule.parse(typed);
        Pattern pattern = Soups.cells(new Random(1), rule, 0, 0, 40);
        assertThat(pattern.population().intValue()).isGreaterThan(100);
        Pattern ours = advanced(pattern);
        Path file = save(pattern, Format.RLE);
        String saved = Files.readString(file);
        boolean ranged = algorithm.equals("Larger than Life");
        for (String text : ranged && rule.range() == 1 ? List.of(typed) : List.of(typed, rule.name())) {
            Files.writeString(file, saved.replace("rule = " + rule.name(), "rule = " + text));
            Pattern theirs = Golly.run(file, algorithm, GENERATIONS, Golly.RULES);
            assertThat(ranged ? shape(theirs) : cells(theirs)).isEqualTo(ranged ? shape(ours) : cells(ours));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Morphing", "Moss"})
    void anExportedFamilyRunsInGolly(String name) throws IOException, InterruptedException {
        List<CellType> types = TypeFiles.parse("""
                [Moss]
                symbols = "Mm"
                shape = "hexagonal"
                survives = [2, 3]
                born = [2]
                becomes = { Fern = [3], Conway = [4] }
                colour = "#2e8b57"
                [Fern]
                symbols = "Ff"
                shape = "diamond"
                survives = [0, 1]
                becomes = { Moss = [1] }
                """);
        Rule rule = Rule.of(CellType.find(name, types), types);
        Files.writeString(folder.resolve(name + ".rule"), TypeFiles.toGollyRule(rule));
        Pattern pattern = Soups.cells(new Random(1), rule, 0, 0, 40);
        Pattern theirs =
                Golly.run(save(pattern, Format.RLE), "RuleLoader", GENERATIONS, folder, types.toArray(CellType[]::new));
        assertThat(cells(theirs)).isEqualTo(cells(advanced(pattern)));
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE_105", "MACROCELL"})
    void gollyTakesNoPartOfALongCommentForCells(Format format) throws IOException, InterruptedException {
        Pattern pattern = Texts.read("3o!").withComments(List.of("oO*$".repeat(9000)));
        assertThat(cells(Golly.run(save(pattern, format), "HashLife", 0, folder)))
                .isEqualTo("0,0 1,0 2,0");
    }

    @Test
    void aBoxWithoutAPositionLandsWhereGollyPutsIt() throws IOException, InterruptedException {
        for (String header : List.of("x = 3, y = 2", "x = 4, y = 5", "x = 0, y = 2", "x = 3, y = 9")) {
            String text = header + ", rule = B3/S23:P9,8\n3o$o!\n";
            Pattern theirs = Golly.run(Files.writeString(folder.resolve("box"), text), "HashLife", 0, folder);
            assertThat(cells(Texts.read(text))).isEqualTo(cells(theirs));
        }
    }
}
