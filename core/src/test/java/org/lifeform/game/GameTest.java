package org.lifeform.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class GameTest {
    @TempDir
    Path folder;

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("start.init"), text).toString();
    }

    private static String printedBy(Runnable action) {
        PrintStream real = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            action.run();
        } finally {
            System.setOut(real);
        }
        return printed.toString(UTF_8);
    }

    @Test
    void readsCellsByRowAndColumnAsValues() throws IOException {
        Game game = new Game(file("2 3\n0 0\n0 2\n"), "MORPHING", "text");
        Cell before = game.getCell(0, 1);
        assertThat(printedBy(game::evolve)).isEmpty();
        assertThat(List.of(game.getRows(), game.getColumns(), game.getGeneration(), game.getPopulation()))
                .containsExactly(2, 3, 1, 2);
        assertThat(before).hasToString("dead Morphing").isEqualTo(game.getCell(1, 2));
        assertThat(before.getStateAsText()).isEqualTo('.');
        assertThat(game.getCell(0, 1)).hasToString("live Conway");
        assertThat(game.getCell(0, 1).getStateAsText()).isEqualTo('+');
    }

    @Test
    void goesOnFromWhereTheLastPlayEnded() throws IOException {
        Game game = new Game(file("1 3\n0 0\n0 1\n0 2\n"), "Conway", "Text");
        assertThat(printedBy(() -> {
                    game.play(1);
                    game.play(1);
                }))
                .isEqualTo("""
                        Generation = 0, Population = 3
                        +++

                        Generation = 1, Population = 1
                        -+-

                        Generation = 1, Population = 1
                        -+-

                        Generation = 2, Population = 0
                        ---
                        """);
    }

    @Test
    void measuresAllThatHasBeenAliveOnThePlane() {
        Game game = new Game("glider", "Conway", "Text");
        for (int i = 0; i < 8; i++) {
            game.evolve();
        }
        assertThat(List.of(game.getRows(), game.getColumns())).containsExactly(5, 5);
        assertThat(loopOver(game)).isEqualTo("-----\n-----\n---+-\n----+\n--+++\n");
        assertThat(game.getCell(-7, -7).isAlive()).isFalse();
    }

    @Test
    void handsItselfToAnInterfaceOfOnesOwn() {
        List<Object> seen = new ArrayList<>();
        Game game = new Game(
                Patterns.bundled("block"),
                (shown, playback) ->
                        seen.addAll(List.of(shown, playback.generations().orElseThrow())));
        game.play(7);
        assertThat(seen).containsExactly(game, BigInteger.valueOf(7));
    }

    @Test
    void refusesBadInputWithOneExceptionType() throws IOException {
        String board = file("2 2\n");
        assertRefused(() -> new Game(board, "Ameoba", "Text"), "Did you mean Amoeba?");
        assertRefused(() -> new Game(board, "Conway", "Txet"), "Did you mean Text?");
        assertRefused(() -> new Game(board, "Conway", "graphic"), "org.lifeform:lifeform-app");
        assertRefused(() -> new Game("nowhere.init", "Conway", "Text"), "nowhere.init");
        assertRefused(() -> new Game(board, "Conway", "Text").play(-1), "negative");
        assertRefused(() -> new Game(board, "Conway", "Text").getCell(2, 0), "outside the board");
        Game late = new Game(Patterns.bundled("block").withGeneration(BigInteger.TWO.pow(31)), new TextInterface());
        assertRefused(late::getGeneration, "2147483648");
    }

    private static void assertRefused(Runnable action, String cause) {
        assertThatThrownBy(action::run).isInstanceOf(LifeException.class).hasMessageContaining(cause);
    }

    private static String loopOver(Game game) {
        StringBuilder board = new StringBuilder();
        for (int row = 0; row < game.getRows(); row++) {
            for (int column = 0; column < game.getColumns(); column++) {
                board.append(game.getCell(row, column).getStateAsText());
            }
            board.append('\n');
        }
        return board.toString();
    }

    @Test
    void thePlainDoubleLoopPrintsWhatTheTextInterfaceDoes() {
        Game traffic = new Game("traffic", "Conway", "Text");
        assertThat(loopOver(traffic)).isEqualTo("+++\n");
        traffic.evolve();
        assertThat(loopOver(traffic)).isEqualTo("-+-\n-+-\n-+-\n");

        Pattern far = Patterns.bundled("acorn").moved(BigInteger.TWO.pow(80), BigInteger.valueOf(-9));
        for (Game game : List.of(new Game("glider", "Morphing", "Text"), new Game(far, new TextInterface()))) {
            for (int generation = 0; generation < 6; generation++) {
                assertThat(printedBy(() -> game.play(0)).replaceFirst("\n?Gen.*\n", ""))
                        .isEqualTo(loopOver(game));
                game.evolve();
            }
        }
    }

    @Test
    void setsACellByItsType() throws IOException {
        Game game = new Game(file("1 4\n"), "Morphing", "Text");
        game.setCell(0, 0, true);
        game.setCell(0, 1, "amoeba", true);
        game.setCell(0, 2, "Conway", true);
        game.setCell(0, 2, false);

        assertThat(loopOver(game)).isEqualTo("%@-.\n");
        assertRefused(() -> game.setCell(0, 0, "Friendly", true), "can be Morphing, Conway or Amoeba");
        assertRefused(() -> game.setCell(1, 0, true), "outside the board");
    }

    @Test
    void settingCellsOnThePlaneMovesNoOther() {
        Game game = new Game(Pattern.builder(Rule.parse("B2/S")).build(), new TextInterface());
        game.setCell(1, 2, true);
        game.setCell(2, 1, true);

        assertThat(loopOver(game)).isEqualTo("---\n--+\n-+-\n");
        assertRefused(() -> game.setCell(-1, 0, true), "count from 0");
    }

    @Test
    void onlyTheCommandLineIsToldOfItsOptions() throws IOException {
        String types = file("[Seedling]\nsymbols = \"Ss\"\nborn = [3]\n");
        Pattern wide = Pattern.builder(Rule.LIFE).set(0, 0, 1).set(5000, 0, 1).build();
        Pattern growing = wide.withRule(Rule.parse("B12345678/S012345678"));
        EngineOptions small =
                EngineOptions.defaults().withEngine(EngineKind.TILED).withMemory(1 << 20);
        List<Runnable> mistakes = List.of(
                () -> new Game(types, "Conway", "Text"),
                () -> new Game(wide, new TextInterface()).play(1),
                () -> Universe.of(growing, small).advance(1_000_000),
                () -> Patterns.write(wide, folder.resolve("wide.unknown"), unused -> {}));
        for (Runnable mistake : mistakes) {
            assertThatThrownBy(mistake::run).isInstanceOfSatisfying(LifeException.class, refusal -> {
                assertThat(refusal.getMessage()).doesNotContainPattern(" --?[a-z]");
                assertThat(refusal.advice()).as(refusal.getMessage()).contains(" --");
            });
        }
    }
}
