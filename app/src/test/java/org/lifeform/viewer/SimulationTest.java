package org.lifeform.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.game.Playback;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.picture.Colouring;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Palette;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.viewer.edit.Stroke;
import org.lifeform.viewer.history.Area;
import org.lifeform.viewer.history.Timeline;

class SimulationTest {
    private static final Playback PAUSED = Playback.of(BigInteger.ZERO);
    private static final Pattern GLIDER = Patterns.parse("bo$2bo$3o!");
    private static final Pattern SOUP = Pattern.random(Rule.of(CellType.MORPHING), Board.wrapped(24, 20), 0.3, 7);

    private static String after(Pattern pattern, long generations) {
        try (Universe judge = Universe.of(pattern, EngineOptions.defaults().withEngine(EngineKind.SIMPLE))) {
            judge.advance(generations);
            return RunningGame.picture(judge.snapshot());
        }
    }

    @Test
    void playsAsFarAsAskedAtAnySpeedAndLeavesTheGameThere() {
        try (RunningGame run = new RunningGame(GLIDER, Playback.of(BigInteger.valueOf(1001)))) {
            run.simulation.changeSpeed(speed -> Speed.EXPONENTIAL.plus(-1));
            run.awaitRestAt(1001);
            assertThat(run.notices).containsExactly("Reached generation 1,001.");
            run.simulation.step(-1);
            run.awaitRestAt(1000);
            assertThat(run.cells()).isEqualTo("250,250 .O./..O/OOO");
            run.close();
            assertThat(run.game.getGeneration()).isEqualTo(1000);
        }
    }

    @Test
    void anyWalkThroughTimeShowsTheRightCells() {
        Random random = new Random(1);
        try (RunningGame run = new RunningGame(SOUP, PAUSED)) {
            int generation = 0;
            for (int move = 0; move < 25; move++) {
                generation = 3 + random.nextInt(120);
                run.simulation.goTo(BigInteger.valueOf(generation));
                for (int step = 0; step < 3; step++) {
                    int direction = random.nextBoolean() ? 1 : -1;
                    run.simulation.step(direction);
                    generation += direction;
                }
                Scene scene = run.awaitRestAt(generation);
                assertThat(run.cells()).isEqualTo(after(SOUP, generation));
                assertThat(scene.sample().counts()).hasSize(3);
            }
        }
    }

    @Test
    void jumpsPast64BitsAndStepsBackFromThere() {
        BigInteger far = BigInteger.TWO.pow(80);
        try (RunningGame run = new RunningGame(GLIDER, PAUSED)) {

            run.simulation.goTo(far.add(BigInteger.ONE));
            run.await(scene -> scene.generation().compareTo(far) > 0);
            run.simulation.step(-1);
            Viewport seen = run.await(scene -> scene.generation().equals(far))
                    .visible()
                    .frame()
                    .viewport();
            assertThat(far.shiftRight(2).subtract(seen.x()))
                    .isBetween(BigInteger.ZERO, BigInteger.valueOf(seen.width()));
        }
    }

    @Test
    void pausingBreaksOffAJumpThatWouldNeverEnd() {
        Pattern chaos = Pattern.random(Rule.of(CellType.AMOEBA), Board.wrapped(300, 300), 0.5, 1);
        try (RunningGame run = new RunningGame(chaos, PAUSED)) {
            run.simulation.goTo(BigInteger.TEN.pow(30));
            run.await(scene -> scene.generation().signum() > 0);
            run.simulation.playOrPause();
            assertThat(run.await(scene -> !scene.motion().isRunning()).generation())
                    .isPositive();
        }
    }

    @Test
    void theExponentialStepDoublesOnlyWhileTheEngineKeepsUp() {
        long second = 1_000_000_000;
        Pace pace = new Pace(Speed.EXPONENTIAL, 0);
        for (long now = second; now <= 70 * second; now += second) {
            pace.stepped(true, now, now + 1000);
        }
        pace.stepped(false, 80 * second, 80 * second + 1000);
        assertThat(pace.step()).isEqualTo(BigInteger.TWO.pow(70));
        pace.stepped(true, 81 * second, 82 * second);
        assertThat(pace.step()).isEqualTo(BigInteger.TWO.pow(69));
    }

    @Test
    void saysWhenThereIsNothingToGoBackTo() {
        try (RunningGame run = new RunningGame(GLIDER.withGeneration(BigInteger.TEN), PAUSED)) {
            run.simulation.goTo(BigInteger.ONE);
            run.awaitRestAt(10);
            assertThat(run.notices).contains("The history goes back only to generation 10.");
        }
    }

    @Test
    void agesAreKnownAtOnceAndAfterSteppingBack() {
        Pattern blinker = Patterns.parse("3o!");
        Palette palette = new Palette(Rule.LIFE, Theme.DARK);
        try (RunningGame run = new RunningGame(blinker, PAUSED)) {
            run.simulation.goTo(BigInteger.valueOf(8));
            run.awaitRestAt(8);
            run.simulation.colourBy(Colouring.AGE);
            for (int generation = 8; generation > 0; generation -= 2) {
                Scene scene = run.awaitRestAt(generation);
                int left = -scene.visible().frame().viewport().x().intValue();
                int top = -scene.visible().frame().viewport().y().intValue();
                assertThat(scene.visible().colour(left, top, palette)).isEqualTo(palette.ofAge(0));
                assertThat(scene.visible().colour(left + 1, top, palette)).isEqualTo(palette.ofAge(generation));
                run.simulation.step(-1);
                run.simulation.step(-1);
            }
        }
    }

    @Test
    void whyCountsNeighboursAcrossAWrappedEdge() {
        Pattern corners = Pattern.builder(Rule.of(CellType.MORPHING))
                .set(4, 0, 1)
                .set(0, 4, 1)
                .set(4, 4, 1)
                .build();
        try (RunningGame run = new RunningGame(corners.withBoard(Board.wrapped(5, 5)), PAUSED)) {
            run.simulation.pick(new Area(0, 0, 1, 1));
            CellExplanation why =
                    run.await(scene -> scene.explanation() != null).explanation();
            assertThat(why.sentence())
                    .isEqualTo("Dead Morphing cell with 3 live neighbours: becomes a live Amoeba cell.");
            assertThat(why.neighbours())
                    .hasSize(8)
                    .contains(new CellExplanation.Neighbour(4, 4, true), new CellExplanation.Neighbour(1, 4, false));
        }
    }

    @Test
    void countsTheNeighboursOfEveryCellInViewOnceTheyAreLargeEnough() {
        Pattern column = Patterns.parse("o$o$o!").withBoard(Board.wrapped(4, 5));
        try (RunningGame run = new RunningGame(column, PAUSED)) {
            run.simulation.toggleNeighbourCounts();
            assertThat(run.awaitRestAt(0).counts().problem()).startsWith("Zoom in");
            run.simulation.zoom(camera -> new Camera(List.of(1, 20), 1, camera.x(), camera.y(), 400, 400));
            assertThat(run.awaitRestAt(0).counts().cells().stream()
                            .map(cell -> String.valueOf(cell.liveNeighbours()))
                            .collect(Collectors.joining()))
                    .isEqualTo("1202" + "2303" + "1202" + "1101" + "1101");
        }
    }

    @Test
    void aGliderStaysInViewUntilTheUserMovesTheCamera() {
        try (RunningGame run = new RunningGame(GLIDER, PAUSED)) {
            run.simulation.goTo(BigInteger.valueOf(2000));
            Viewport followed = run.awaitRestAt(2000).visible().frame().viewport();
            assertThat(500 - followed.x().intValue()).isBetween(0, followed.width() - 3);
            run.simulation.zoom(camera -> camera);
            run.simulation.goTo(BigInteger.valueOf(4000));
            assertThat(run.awaitRestAt(4000).visible().frame().viewport()).isEqualTo(followed);
        }
    }

    @Test
    void pausesWhenEverythingHasDied() {
        try (RunningGame run = new RunningGame(Patterns.parse("o$bo$2bo!"), Playback.openEnded())) {
            run.awaitRestAt(2);
            assertThat(run.notices).containsExactly("Every cell has died, in generation 2. Reset goes back.");
        }
    }

    @Test
    void stepsByTheStepSize() {
        try (RunningGame run = new RunningGame(GLIDER, PAUSED)) {
            run.simulation.changeStepSize(BigInteger.valueOf(40));
            List.of(1, 1, 1, -1).forEach(run.simulation::step);
            run.awaitRestAt(80);
            assertThat(run.cells()).isEqualTo("20,20 .O./..O/OOO");
        }
    }

    /** One step takes the simple engine many strides, and far longer than a frame should. */
    @Test
    void playKeepsToTheStepSizeOnAPatternThatIsTooHeavyForItsSpeed() {
        Pattern heavy = Pattern.random(Rule.of(CellType.AMOEBA), Board.wrapped(100, 100), 0.5, 1);
        try (RunningGame run =
                new RunningGame(heavy, PAUSED, EngineOptions.defaults().withEngine(EngineKind.SIMPLE))) {
            run.simulation.changeStepSize(BigInteger.valueOf(37));
            run.simulation.playOrPause();
            run.await(scene -> scene.generation().intValue() >= 74);
            assertThat(List.copyOf(run.generationsShown)).allMatch(generation -> generation.intValue() % 37 == 0);
            run.simulation.playOrPause();
            assertThat(run.await(scene -> !scene.motion().isRunning())
                                    .generation()
                                    .intValue()
                            % 37)
                    .isZero();
        }
    }

    @Test
    void aFaultOrAFullHeapLeavesTheDrawing() {
        try (RunningGame run = new RunningGame(GLIDER, PAUSED)) {
            run.simulation.edit(timeline -> {
                new Stroke(1, false).extend(timeline, 3, 0);
                throw new OutOfMemoryError();
            });
            run.simulation.ask(timeline -> {
                throw new IllegalStateException("broken");
            });
            assertThat(run.cells()).isEqualTo("0,0 .O.O/..O./OOO.");
            assertThat(run.ask(Timeline::isUnsaved)).isTrue();
            assertThat(String.join(" ", run.notices)).contains("more memory", "broken");
        }
    }

    @Test
    void eachDocumentHasItsOwnCellsPastAndCamera() {
        try (RunningGame run = new RunningGame(GLIDER, PAUSED)) {
            run.simulation.goTo(BigInteger.valueOf(400));
            Viewport seen = run.awaitRestAt(400).visible().frame().viewport();
            run.simulation.withDocuments(documents -> documents.open(SOUP, null));
            run.simulation.edit(timeline -> Edits.cut(timeline, Edits.target(timeline)));
            run.simulation.withDocuments(documents -> documents.cycle(1));
            Scene back = run.awaitRestAt(400);
            assertThat(back.visible().frame().viewport()).isEqualTo(seen);
            assertThat(back.tabs()).extracting(Scene.Tab::unsaved).containsExactly(false, true);
            assertThat(back.past().canUndo()).isFalse();
            run.simulation.withDocuments(documents -> documents.close(back.document()));
            run.simulation.edit(Timeline::undo);
            assertThat(run.cells()).isEqualTo(RunningGame.picture(SOUP));
        }
    }

    @Test
    void tabsBehindTheFrontOneKeepWithinTheMemoryBudget() {
        Pattern wide = Pattern.random(Rule.LIFE, Board.withDeadEdges(2200, 2200), 0.01, 1);
        try (RunningGame run =
                new RunningGame(wide, PAUSED, EngineOptions.defaults().withMemory(1 << 20))) {
            run.simulation.withDocuments(documents -> documents.open(wide, null));
            run.simulation.withDocuments(Documents::addEmpty);
            assertThat(run.awaitRestAt(0).tabs()).hasSize(2);
            assertThat(run.notices).last().asString().contains("must fit in 1 MB");
        }
    }
}
