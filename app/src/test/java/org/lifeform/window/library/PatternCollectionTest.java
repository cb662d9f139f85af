package org.lifeform.window.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identifier;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.engine.Universe;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class PatternCollectionTest {
    /** A reflector is what it was, with a glider going another way; the headings are as the parts are drawn. */
    @ParameterizedTest
    @CsvSource({"snark, 1, 1", "buckaroo, -1, -1", "pentadecathlon-reflector, -1, -1"})
    void aReflectorTurnsItsGliderAndIsUnharmed(String name, long dx, long dy) {
        Pattern part = PatternCollection.part(name);
        Pattern before = without(part, after(part, 180));
        Pattern later = without(after(part, 180), part);
        assertThat(part.author()).isNotEmpty();
        Identification arriving = Identifier.identify(before);
        Identification leaving = Identifier.identify(later);
        assertThat(List.of(arriving.name(), leaving.name())).containsOnly(Optional.of("glider"));
        assertThat(List.of(leaving.dx().orElseThrow(), leaving.dy().orElseThrow()))
                .containsExactly(dx, dy)
                .isNotEqualTo(List.of(arriving.dx().orElseThrow(), arriving.dy().orElseThrow()));
    }

    @ParameterizedTest
    @CsvSource({"eater, 1", "eater-2, 4"})
    void anEaterSwallowsGlidersFromTheNorthWest(String name, int lanes) {
        Pattern eater = PatternCollection.part(name);
        assertThat(IntStream.rangeClosed(-8, 8).filter(lane -> {
                    Pattern.Builder both = Pattern.builder(Rule.LIFE);
                    CellList.of(eater).stream().forEach(cell -> both.set(cell.x(), cell.y(), 1));
                    CellList.of(Patterns.parse("bo$2bo$3o!")).stream()
                            .forEach(cell -> both.set(cell.x() + lane - 12, cell.y() - 12, 1));
                    return CellList.of(after(both.build(), 100)).equals(CellList.of(eater));
                }))
                .hasSize(lanes);
    }

    @Test
    void aSearchFindsThePartsAmongTheBundledPatterns() {
        assertThat(PatternCollection.bundled().lister().get())
                .filteredOn(entry -> entry.words().contains("reflector"))
                .extracting(CollectionEntry::title)
                .contains("Snark", "Pentadecathlon reflector");
    }

    private static Pattern after(Pattern pattern, int generations) {
        try (Universe universe = Universe.of(pattern)) {
            universe.advance(generations);
            return universe.snapshot();
        }
    }

    private static Pattern without(Pattern all, Pattern some) {
        return new CellList(CellList.of(all).stream()
                        .filter(cell -> some.get(cell.x(), cell.y()) == 0)
                        .toList())
                .toPattern(Rule.LIFE, Board.PLANE);
    }

    @Test
    void noBundledPatternIsListedTwice() {
        assertThat(PatternCollection.bundled().lister().get())
                .map(CollectionEntry::title)
                .contains("Blinker")
                .doesNotHaveDuplicates();
    }

    @Test
    void aFolderListsEveryKindOfFileThatCanBeRead(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.MCL"), "#MCell 4.00\n#GAME Life\n#RULE 23/3\n#L 3A\n");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("b.zip")))) {
            zip.putNextEntry(new ZipEntry("block.rle"));
            zip.write("x = 2, y = 2\n2o$2o!".getBytes(StandardCharsets.UTF_8));
        }
        Files.writeString(folder.resolve("c.rle"), "x = 1, y = 1\no!");
        Files.writeString(folder.resolve("d.lua"), "local g = golly()");
        assertThat(PatternCollection.ofUser(folder, () -> new PatternLoader(warning -> {}))
                        .lister()
                        .get())
                .map(entry -> entry.title() + " " + entry.reader().get().population())
                .containsExactly("a.MCL 3", "b.zip 4", "c.rle 1");
    }
}
