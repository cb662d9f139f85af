package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollideCommandTest {
    @Test
    void eachOutcomeIsWhatIdentifySaysOfItsPattern() {
        JsonArray collisions =
                Cli.run("collide", "glider", "block", "--json").json().getAsJsonArray("collisions");

        assertThat(collisions).hasSize(6).allSatisfy(element -> {
            JsonObject collision = element.getAsJsonObject();
            String rle = collision.get("rle").getAsString();
            assertThat(Cli.runWithInput(rle, "identify", "-", "--json").json()).isEqualTo(collision.get("outcome"));
            assertThat(Cli.run("collide", "glider", "block", "--show", collision.get("number"))
                            .out())
                    .isEqualTo(rle);
        });
    }

    @Test
    void theListCanBeFilteredByWhatIsLeft() {
        assertThat(Cli.run("collide", "glider", "glider", "--leaves", "pond", "--only")
                        .out()
                        .lines())
                .hasSize(3)
                .allMatch(line -> line.contains("a pond") || line.startsWith("2 of 71 collisions."));
        assertThat(Cli.run("collide", "glider", "glider", "--leaves", "nothing").out())
                .contains("28 of 71");
        assertThat(Cli.run("collide", "glider", "xs7_178c", "--eaten").out())
                .contains("an eater")
                .doesNotContain("Dies out");
    }

    @ParameterizedTest
    @CsvSource({
        "glider, 2, 'B'",
        "glider glider --leaves pnod, 2, Did you mean pond?",
        "glider glider --only, 2, needs --leaves",
        "glider block --show 7, 1, from 1 to 6",
        "glider bomber, 1, choose one for both with --rule",
        "glider acorn, 1, not a still life",
        "glider glider --rule B3/S23:T20, 2, on the plane"
    })
    void mistakesAreNamed(String arguments, int status, String cause) {
        Cli.Result result = Cli.run((Object[]) ("collide " + arguments).split(" "));

        assertThat(result.err()).contains(cause);
        assertThat(result.status()).isEqualTo(status);
    }
}
