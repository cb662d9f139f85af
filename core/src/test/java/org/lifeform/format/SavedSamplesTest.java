package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.format.Texts.cells;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;

/** Saved files are a promise: add samples as the formats grow, and never change one. */
class SavedSamplesTest {
    private static final Path SAVED = Path.of("src/test/resources/saved");
    private static final String GLIDER = "2,2 3,3 1,4 2,4 3,4";

    @ParameterizedTest
    @CsvSource({"rle,rle", "cells,plaintext", "lif,life105", "106,life106", "txt,counted", "init,sized"})
    void eachFormatIsWrittenAndReadAsItsSample(String extension, String format) throws IOException {
        String sample = Files.readString(SAVED.resolve("glider." + extension));
        Pattern glider = Patterns.read(SAVED.resolve("glider.mc"));
        assertThat(cells(glider)).isEqualTo(GLIDER);
        assertThat(Texts.write(glider, Format.named(format)).text()).isEqualTo(sample);
        assertThat(cells(Texts.read(sample))).isEqualTo(format.equals("plaintext") ? Texts.shape(glider) : GLIDER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"garden.rle", "garden.mc"})
    void aSampleWithItsOwnTypesKeepsEverything(String name) throws IOException {
        CellType seedling = CellType.named("Seedling")
                .symbols('S', 's')
                .neighbourhood(Neighbourhood.of(Neighbourhood.Shape.DIAMOND, 2))
                .survives(3, 4)
                .born(3)
                .becomes("Conway", 5, 6)
                .colour(0x2e8b57)
                .build();
        Pattern garden = Patterns.read(SAVED.resolve(name));
        assertThat(garden)
                .returns("1,2 3,2=2 2,3=3", Texts::cells)
                .returns(Rule.of(seedling), Pattern::rule)
                .returns(Board.wrapped(7, 4), Pattern::board)
                .returns(BigInteger.valueOf(100), Pattern::generation)
                .returns("Garden", Pattern::name)
                .returns("Lifeform", Pattern::author)
                .returns(List.of("Two types."), Pattern::comments);
        assertThat(Texts.write(garden, Format.RLE).text()).isEqualTo(Files.readString(SAVED.resolve("garden.rle")));
    }
}
