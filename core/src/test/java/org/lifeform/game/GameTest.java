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
import org.lifeform.format.Patterns;
import org.lifeform.game.internal.text.TextInterface;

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
        assertThat(game.getCell(3, 4).isAlive()).isTrue();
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
}
