package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.LifeException;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;

/** How rule tables are found, refused and saved. */
class RuleFilesTest {
    /** A cell of state 1 moves east, and leaves state 2 behind. */
    private static final String TRAIL = """
        @RULE Trail
        A test.
        @TABLE
        n_states:3
        neighborhood:vonNeumann
        symmetries:none
        var a={0,1,2}
        0,0,0,0,1,1
        1,0,0,0,a,2
        @COLORS
        2 10 20 30
        @NAMES
        2 dust
        """;

    private static final String PATTERN = "x = 1, y = 1, rule = Trail\nA!\n";

    @TempDir
    Path folder;

    private static List<Integer> twoStepsOn(Pattern pattern) {
        try (Universe universe = Universe.of(pattern)) {
            universe.advance(2);
            return List.of(universe.get(0, 0), universe.get(1, 0), universe.get(2, 0));
        }
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void thePatternsOwnTableWinsOverOneBesideItAndThatOverTheFolderGiven() throws IOException {
        write("given/Trail.rule", TRAIL.replace("a,2", "a,0"));
        PatternLoader loader =
                new PatternLoader(Assertions::fail).tables(RuleSearch.STANDARD.firstIn(folder.resolve("given")));
        assertThat(twoStepsOn(loader.read(write("a.rle", PATTERN)))).containsExactly(0, 0, 1);
        write("Trail.rule", TRAIL.replace("a,2", "a,1"));
        assertThat(twoStepsOn(loader.read(write("a.rle", PATTERN)))).containsExactly(1, 1, 1);
        assertThat(twoStepsOn(loader.read(write("a.rle", PATTERN + TRAIL)))).containsExactly(2, 2, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Maze", "Amoeba", "Morphing", "tlife", "2x2", "MazeHistory", "WireWorld"})
    void aFileBesideThePatternWinsOverABuiltInName(String name) throws IOException {
        write(name + ".rule", TRAIL.replace("Trail", name));
        assertThat(twoStepsOn(Patterns.read(write("a.rle", PATTERN.replace("Trail", name)))))
                .containsExactly(2, 2, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Life", "LifeHistory", "B3_S23", "W30"})
    void whatGollyReadsByItselfIsNeverLookedForInAFile(String name) throws IOException {
        write(name + ".rule", TRAIL.replace("Trail", name));
        assertThat(Patterns.read(write("a.rle", PATTERN.replace("Trail", name))).rule())
                .isEqualTo(Rule.parse(name));
    }

    @Test
    void aCellTypeExportedForGollyStaysACellType() throws IOException {
        Rule morphing = Rule.parse("Morphing");
        write("Morphing.rule", TypeFiles.toGollyRule(morphing));
        Path pattern = write("a.rle", PATTERN.replace("Trail", "Morphing"));
        assertThat(Patterns.read(pattern).rule()).isEqualTo(morphing);
        Files.copy(
                Path.of("../app/src/test/resources/cases/cell-types/Morphing.rule"),
                folder.resolve("Morphing.rule"),
                StandardCopyOption.REPLACE_EXISTING);
        assertThat(Patterns.read(pattern).rule()).isEqualTo(morphing);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 10 20 30|2 10 zz",
                "2 10 20 30|2 256 0 0",
                "2 10 20 30|300 0 0 0 0 255",
                "0,0,0,0,1,1|0,0,0,0,1,1 case: born {east}",
                "0,0,0,0,1,1|0,0,0,0,1,1:born",
                "var a={0,1,2};0,0,0,0,1,1|000011 case: born;var a={0,1,2}",
                "var a=|n_states:3;neighborhood:vonNeumann;var a="
            })
    void whatGollyPassesOverChangesNoCell(String plain, String odd) {
        String table = TRAIL.replace(plain.replace(';', '\n'), odd.replace(';', '\n'));
        assertThat(table).isNotEqualTo(TRAIL);
        assertThat(twoStepsOn(Patterns.parse(PATTERN + table))).containsExactly(2, 2, 1);
    }

    @Test
    void aLevelPastTheBrightestIsTheBrightest() {
        assertThat(Patterns.parse(PATTERN + TRAIL.replace("2 10 20 30", "2 256 0 0"))
                        .rule()
                        .colour(2))
                .contains(0xff0000);
    }

    /** Golly 3.3 and 5.1 give these two cells: under rotate4 the first line would give four. */
    @Test
    void theLastSymmetriesLineHoldsForTheWholeTable() {
        Pattern pattern = Patterns.parse(
                PATTERN
                        + "@RULE Trail\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\nsymmetries:none\n0,2,0,0,0,1\n");
        try (Universe universe = Universe.of(pattern)) {
            universe.advance(1);
            assertThat(Texts.cells(universe.snapshot())).isEqualTo("0,0 0,1=2");
        }
    }

    @Test
    void aMissingTableSaysWhereItWasLookedFor() throws IOException {
        Path file = write("a.rle", PATTERN);
        write("Trail.table", "");
        assertThatThrownBy(() -> Patterns.read(file))
                .hasMessageContainingAll(
                        "line 1",
                        "no \"Trail.rule\" in the pattern",
                        folder.toString(),
                        ".table or .tree file is not supported");
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL", "PLAINTEXT"})
    void aSavedPatternCarriesItsTable(Format format) {
        Pattern again = Patterns.parse(
                Texts.write(Patterns.parse(PATTERN + TRAIL), format).text());
        assertThat(twoStepsOn(again)).containsExactly(2, 2, 1);
        assertThat(again.rule().colour(2)).contains(0x0a141e);
        assertThat(again.rule().stateName(2)).contains("dust");
        assertThat(again.comments()).isEmpty();
    }

    @Test
    void gollyRunsAMacrocellFileOfATwoStateTable() throws IOException, InterruptedException {
        Golly.require();
        String table = TRAIL.replace("n_states:3", "n_states:2")
                .replace("{0,1,2}", "{0,1}")
                .replace("a,2", "a,0");
        write("Trail.rule", table);
        Path file = write(
                "a.mc",
                Texts.write(Patterns.parse(PATTERN + table), Format.MACROCELL).text());
        assertThat(Golly.run(file, "RuleLoader", 5, folder).bounds()).contains(Bounds.of(5, 0, 1, 1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "n_states:3|n_states:300|line 6: expected",
                "vonNeumann|Margolus|line 7: expected",
                "symmetries:none|symmetries:rotate8|line 8: expected",
                "0,0,0,0,1,1|0,0,0,0,1|line 10: expected",
                "0,0,0,0,1,1|0,0,0,0,3,1|line 10: expected",
                "0,0,0,0,1,1|0,0,0,0,1,a|line 10: expected",
                "symmetries:none|symmetries:none;neighborhood:Moore|line 9: expected one neighborhood",
                "@TABLE|@TABEL|expected a line @TABLE or @TREE",
                "@RULE Trail|@RULE Other|holds the rule table \"Other\", but names the rule \"Trail\""
            })
    void aWrongLineIsRefusedWithItsNumber(String right, String wrong, String reason) {
        assertThatThrownBy(() -> Patterns.parse(PATTERN + TRAIL.replace(right, wrong.replace(';', '\n'))))
                .isInstanceOf(LifeException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aTableOfTooManyCasesIsRefusedBeforeItIsExpanded() {
        String states = IntStream.range(0, 256).mapToObj(Integer::toString).collect(Collectors.joining(","));
        String table = "@RULE Trail\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\nvar a={" + states
                + "}\nvar b=a\nvar c=a\nvar d=a\n1,a,a,b,b,c,c,d,d,0\n";
        assertThatThrownBy(() -> Patterns.parse(PATTERN + table)).hasMessageContaining("limit of 1,048,576 cases");
    }

    @Test
    void aShortTableThatTakesTooLongToExpandIsRefusedByItsFile() throws IOException {
        Random random = new Random(1);
        StringBuilder table =
                new StringBuilder("@RULE Trail\n@TABLE\nn_states:64\nneighborhood:Moore\nsymmetries:none\n");
        for (int variable = 0; variable < 200; variable++) {
            table.append(random.ints(0, 64)
                    .distinct()
                    .limit(32)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(",", "var v" + variable + "={", "}\n")));
        }
        for (int line = 0; line < 3000; line++) {
            table.append(random.ints(0, 200)
                    .distinct()
                    .limit(9)
                    .mapToObj(variable -> "v" + variable)
                    .collect(Collectors.joining(",", "", "," + random.nextInt(64) + "\n")));
        }
        write("Trail.rule", table.toString());
        Path pattern = write("a.rle", PATTERN);
        assertThatThrownBy(() -> Patterns.read(pattern))
                .hasMessageContaining("Trail.rule: the rule table is past the limit of 200,000,000 steps");
    }

    @Test
    void iconsCountAsLostSoThatTheFileIsNotReplaced() throws IOException {
        PatternLoader loader = new PatternLoader(Assertions::fail);
        assertThat(loader.load(write("a.rle", PATTERN + TRAIL)).losses()).isEmpty();
        assertThat(loader.load(write("a.rle", PATTERN + TRAIL + "@ICONS\ncircles\n"))
                        .losses())
                .isNotEmpty();
    }

    @Test
    void aTableThatFillsEmptySpaceRunsOnABoardOnly() {
        Pattern filling = Patterns.parse(PATTERN + TRAIL.replace("0,0,0,0,1,1", "0,0,0,0,0,2"));
        assertThatThrownBy(() -> Universe.of(filling)).hasMessageContaining("fills empty space");
        assertThat(twoStepsOn(filling.withBoard(Board.withDeadEdges(3, 1)))).containsExactly(2, 0, 2);
    }
}
