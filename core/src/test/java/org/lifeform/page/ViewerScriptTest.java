package org.lifeform.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class ViewerScriptTest {
    private static ViewerScript of(String... comments) {
        return ViewerScript.of(List.of(comments), "");
    }

    @Test
    void readsCommandsOverSeveralLinesAndPassesOverTheRest() {
        ViewerScript script =
                of("STOP 1 is prose. [[ THEME Blues AUTOSTART GPS 20", "COLOR ALIVE 1 2 3 LOOP 30 ]] X 9");

        assertThat(script.autostart()).isTrue();
        assertThat(script.number("GPS")).contains(20.0);
        assertThat(script.count("LOOP")).contains(BigInteger.valueOf(30));
        assertThat(script.count("STOP")).isEmpty();
        assertThat(script.number("X")).isEmpty();
    }

    @Test
    void aLaterWaypointDoesNotMoveTheFirstView() {
        ViewerScript script = of("[[ T 0 X -3.5 Z 8 T 100 X 50 ZOOM 2 STOP 200 ]]");

        assertThat(script.number("X")).contains(-3.5);
        assertThat(script.zoom()).contains(8.0);
        assertThat(script.count("STOP")).contains(BigInteger.valueOf(200));
    }

    @Test
    void aNegativeZoomOrAFractionZoomsOut() {
        assertThat(of("[[ ZOOM -4 ]]").zoom()).contains(0.25);
        assertThat(of("[[ ZOOM 1/8 ]]").zoom()).contains(0.125);
        assertThat(of("[[ ZOOM 0 ]]").zoom()).isEmpty();
    }

    @Test
    void aLabelsTextIsNeverReadAsCommands() {
        ViewerScript script = of("[[ LABEL 3 -4 8 \"STOP 5 ]] \\\"a\\\"\\nb\" LABEL 1 2 4 FIXED \"c\" STEP 2 ]]");

        assertThat(script.labels())
                .containsExactly(
                        new ViewerScript.Label(3, -4, "STOP 5 ]] \"a\"\nb"), new ViewerScript.Label(1, 2, "c"));
        assertThat(script.count("STOP")).isEmpty();
        assertThat(script.count("STEP")).contains(BigInteger.TWO);
    }

    @Test
    void malformedCommandsDoNothing() {
        ViewerScript script = of("[[ STOP -1 STEP 0 LOOP 2.5 GPS fast ZOOM 1/0 LABEL 1 x 2 \"a\" LABEL 1 2 \"open \\");

        assertThat(List.of("STOP", "STEP", "LOOP", "GPS"))
                .allMatch(name -> script.count(name).isEmpty());
        assertThat(script.zoom()).isEmpty();
        assertThat(script.labels()).isEmpty();
    }

    @Test
    void thePagesOwnCommandsWin() {
        ViewerScript script = ViewerScript.of(List.of("[[ AUTOSTART LOOP 9 GPS 5 T 9"), "AUTOSTART OFF LOOP OFF GPS 7");

        assertThat(script.autostart()).isFalse();
        assertThat(script.count("LOOP")).isEmpty();
        assertThat(script.number("GPS")).contains(7.0);
    }

    @Test
    void proseIsShownWithoutTheCommands() {
        assertThat(ViewerScript.withoutCommands(List.of("A gun. [[ GPS 5", "ZOOM 2 ]]", "It fires.")))
                .containsExactly("A gun.", "It fires.");
    }
}
