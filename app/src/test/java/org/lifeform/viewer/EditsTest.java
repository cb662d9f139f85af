package org.lifeform.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.LifeException;
import org.lifeform.format.Patterns;
import org.lifeform.game.Game;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.edit.Clip;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.viewer.edit.Mover;
import org.lifeform.viewer.edit.PasteMode;
import org.lifeform.viewer.edit.Stroke;
import org.lifeform.viewer.edit.Turn;
import org.lifeform.viewer.history.Area;
import org.lifeform.viewer.history.Timeline;

class EditsTest {
    private static final Pattern ELL = Patterns.parse("o$o$2o!");
    private static final Area AROUND_ELL = new Area(0, 0, 2, 3);

    private final List<String> notices = new ArrayList<>();
    private final Mover mover = new Mover();
    private Timeline timeline = start(ELL);

    private Timeline start(Pattern pattern) {
        return new Timeline(new Game(pattern, (game, playback) -> {}), null, () -> 1 << 24, notices::add);
    }

    private String cells() {
        return RunningGame.picture(timeline.snapshot());
    }

    private void advance(int generations) {
        timeline.advance(BigInteger.valueOf(generations), () -> false);
    }

    @Test
    void aStrokeLeavesNoGapsAndIsUndoneAsOne() {
        Stroke stroke = new Stroke(1, false);
        stroke.extend(timeline, 2, 0);
        stroke.extend(timeline, 4, 2);
        assertThat(cells()).isEqualTo("0,0 O.O../O..O./OO..O");
        assertThat(timeline.isUnsaved()).isTrue();
        timeline.undo();
        assertThat(cells()).isEqualTo("0,0 O./O./OO");
        assertThat(timeline.isUnsaved()).isFalse();
        timeline.redo();
        assertThat(cells()).isEqualTo("0,0 O.O../O..O./OO..O");
    }

    @Test
    void undoingPastASaveLeavesSomethingToSave() {
        new Stroke(1, false).extend(timeline, 5, 5);
        timeline.saves().saved(timeline.drawing(), List.of());
        new Stroke(1, false).extend(timeline, 6, 6);
        timeline.undo();
        assertThat(timeline.isUnsaved()).isFalse();
        timeline.undo();
        assertThat(timeline.isUnsaved()).isTrue();
    }

    @Test
    void aStrokeFromALiveCellErases() {
        Stroke stroke = new Stroke(1, false);
        stroke.extend(timeline, 0, 1);
        stroke.extend(timeline, 0, -5);
        assertThat(cells()).isEqualTo("0,2 OO");
    }

    @Test
    void rotatesAndFlips() {
        Clip clip = Clip.of(ELL);
        assertThat(RunningGame.picture(Turn.CLOCKWISE.of(clip).pattern())).isEqualTo("0,0 OOO/O..");
        assertThat(RunningGame.picture(Turn.ANTICLOCKWISE.of(clip).pattern())).isEqualTo("0,0 ..O/OOO");
        assertThat(RunningGame.picture(Turn.LEFT_RIGHT.of(clip).pattern())).isEqualTo("0,0 .O/.O/OO");
        assertThat(RunningGame.picture(Turn.TOP_BOTTOM.of(clip).pattern())).isEqualTo("0,0 OO/O./O.");
        timeline.select(new Area(-3, 0, 8, 3));
        for (int turn = 0; turn < 4; turn++) {
            mover.turn(timeline, Turn.CLOCKWISE);
        }
        assertThat(cells()).isEqualTo("0,0 O./O./OO");
    }

    @Test
    void pastingCountsCellsBeyondADeadEdgeAndWrapsOnATorus() {
        Pattern empty = Pattern.builder(Rule.LIFE).build();
        timeline = start(empty.withBoard(Board.withDeadEdges(4, 4)));
        Edits.paste(timeline, Clip.of(ELL), 3, 2, PasteMode.OR);
        assertThat(cells()).isEqualTo("3,2 O/O");
        timeline = start(empty.withBoard(Board.wrapped(4, 4)));
        Edits.paste(timeline, Clip.of(ELL), 3, 2, PasteMode.OR);
        assertThat(notices).singleElement().asString().contains("beyond the edge: 2.");
        assertThat(cells()).isEqualTo("0,0 O..O/..../...O/...O");
    }

    @Test
    void cuttingAndPastingKeepsTypes() {
        timeline = start(Pattern.builder(Rule.of(CellType.MORPHING))
                .set(-64, 63, 3)
                .set(-63, 63, 4)
                .set(-62, 64, 5)
                .build());
        Edits.paste(timeline, Edits.cut(timeline, new Area(-64, 63, 3, 2)), 1, 1, PasteMode.OR);
        assertThat(cells()).isEqualTo("1,1 34./..5");
    }

    @Test
    void copiesTurnsAndPastesMoreCellsThanCouldBeVisited() {
        Pattern field = ELL.tiled(1 << 20, 1 << 20, 8, 8);
        timeline = start(field);
        Clip all = Edits.copy(timeline, Edits.target(timeline));
        mover.turn(timeline, Turn.CLOCKWISE);
        assertThat(timeline.snapshot().normalised())
                .isEqualTo(Patterns.parse("3o$o!").tiled(1 << 20, 1 << 20, 8, 8));
        Edits.paste(timeline, all, 1 << 24, 0, PasteMode.XOR);
        assertThat(timeline.snapshot().population()).isEqualTo(8L << 40);
    }

    @Test
    void aRandomFillStaysInItsAreaAndHasALimit() {
        Edits.fill(timeline, new Area(-1, 0, 2, 2), 1, 9);
        assertThat(cells()).isEqualTo("-1,0 OO./OO./.OO");
        assertThatThrownBy(() -> Edits.fill(timeline, new Area(0, 0, 1 << 20, 1 << 20), 0.5, 9))
                .isInstanceOf(LifeException.class)
                .hasMessageContaining("limit of 16,777,216 cells");
    }

    @Test
    void resetReturnsToTheStartAsDrawnButUnderTheNewRule() {
        timeline.select(AROUND_ELL);
        mover.turn(timeline, Turn.LEFT_RIGHT);
        advance(5);
        timeline.change(pattern -> pattern.withRule(Rule.of(CellType.AMOEBA)));
        advance(2);
        timeline.reset();
        assertThat(cells()).isEqualTo("0,0 .O/.O/OO");
        assertThat(timeline.generation()).isZero();
        assertThat(timeline.universe().rule()).isEqualTo(Rule.of(CellType.AMOEBA));
    }

    @Test
    void goingBackPastAnEditCanBeUndone() {
        timeline = start(Patterns.parse("2o$2o!"));
        advance(3);
        new Stroke(1, false).extend(timeline, 3, 0);
        timeline.rewind(BigInteger.TWO);
        assertThat(cells()).isEqualTo("0,0 OO/OO");
        timeline.undo();
        assertThat(cells()).isEqualTo("0,0 OO.O/OO..");
        assertThat(timeline.generation()).isEqualTo(3);
    }

    @Test
    void aNewBoardIsLaidAroundTheCells() {
        timeline.change(pattern -> Edits.onBoard(pattern, Board.wrapped(10, 7)));
        assertThat(cells()).isEqualTo("4,2 O./O./OO");
        assertThat(timeline.universe().board()).isEqualTo(Board.wrapped(10, 7));
    }

    @Test
    void aSelectionPassesOverItsNeighboursWithoutTakingThem() {
        timeline = start(Patterns.parse("2bo2$5o2$2bo!"));
        String before = cells();
        timeline.select(new Area(0, 2, 5, 1));
        for (int turn = 0; turn < 4; turn++) {
            mover.turn(timeline, Turn.CLOCKWISE);
        }
        assertThat(cells()).isEqualTo(before);
        for (int row = 0; row < 3; row++) {
            mover.move(timeline, 0, 1, row == 0);
        }
        assertThat(cells()).isEqualTo("0,0 ..O../...../...../...../..O../OOOOO");
        timeline.undo();
        assertThat(cells()).isEqualTo(before);
        assertThat(timeline.selection()).isEqualTo(new Area(0, 2, 5, 1));
    }

    @ParameterizedTest
    @CsvSource({"OR, OO/OO/OO", "XOR, .O/.O/OO", "COPY, O./O./OO"})
    void pastesInThreeModes(PasteMode mode, String result) {
        timeline = start(Patterns.parse("2o$2o!"));
        Edits.paste(timeline, Clip.of(ELL), 0, 0, mode);
        assertThat(cells()).isEqualTo("0,0 " + result);
        timeline.undo();
        assertThat(cells()).isEqualTo("0,0 OO/OO");
    }

    @Test
    void shrinksAdvancesAndClearsAroundASelection() {
        timeline = start(Patterns.parse("3o3b3o!"));
        timeline.select(new Area(-4, -4, 9, 9));
        Edits.shrink(timeline);
        assertThat(timeline.selection()).isEqualTo(new Area(0, 0, 3, 1));
        mover.advance(timeline);
        assertThat(cells()).isEqualTo("1,-1 O......./O....OOO/O.......");
        assertThat(timeline.generation()).isZero();
        Edits.clearOutside(timeline, Edits.target(timeline));
        assertThat(cells()).isEqualTo("1,-1 O/O/O");
        assertThat(timeline.drawing().pattern().population()).isEqualTo(3);
        timeline.undo();
        timeline.undo();
        assertThat(cells()).isEqualTo("0,0 OOO...OOO");
        timeline.undo();
        assertThat(timeline.selection()).isEqualTo(new Area(-4, -4, 9, 9));
    }

    @Test
    void aLineLeavesNoTraceOfWhereItHasBeen() {
        Stroke line = new Stroke(1, true);
        line.extend(timeline, 3, 0);
        line.extend(timeline, -2, 0);
        line.extend(timeline, 3, 2);
        assertThat(cells()).isEqualTo("0,0 O..O/O..O/OO.O");
    }

    @Test
    void resetStopsAtTheLastEditAndSaysWhenItGoesPastIt() {
        timeline = start(Patterns.parse("2o$2o!"));
        advance(3);
        new Stroke(1, false).extend(timeline, 4, 0);
        advance(2);
        timeline.reset();
        assertThat(cells()).isEqualTo("0,0 OO..O/OO...");
        timeline.reset();
        assertThat(cells()).isEqualTo("0,0 OO/OO");
        assertThat(notices).last().isEqualTo("This is before your edits in generation 3. Undo brings them back.");
        timeline.undo();
        assertThat(timeline.drawing().pattern().population()).isEqualTo(5);
    }

    @Test
    void fillingTheBoardKeepsTheCommentsAndIsUnsaved() {
        timeline = start(ELL.withBoard(Board.withDeadEdges(3, 3)).withComments(List.of("Mine")));
        timeline.saves().saved(timeline.drawing(), List.of());
        Edits.fill(timeline, new Area(0, 0, 3, 3), 1, 9);
        assertThat(cells()).isEqualTo("0,0 OOO/OOO/OOO");
        assertThat(timeline.isUnsaved()).isTrue();
        assertThat(timeline.drawing().pattern().comments()).containsExactly("Mine");
    }

    @Test
    void commentsEditedOnTheWayBelongToTheDrawing() {
        advance(4);
        timeline.relabel(pattern -> pattern.withComments(List.of("New")));
        assertThat(timeline.drawing().generation()).isZero();
        assertThat(timeline.isUnsaved()).isTrue();
        timeline.rewind(BigInteger.ONE);
        assertThat(timeline.snapshot().comments()).containsExactly("New");
    }

    @Test
    void editsAfterPlayingAndTheStartAreBothOfferedForSavingEvenAfterGoingBack() {
        timeline.saves().saved(timeline.drawing(), List.of());
        advance(3);
        new Stroke(1, false).extend(timeline, 9, 9);
        assertThat(timeline.saves().inFile().generation()).isZero();
        assertThat(timeline.saves().unsaved())
                .map(each -> each.generation().intValue())
                .containsExactly(3);

        timeline.rewind(BigInteger.TWO);

        assertThat(timeline.drawing()).isEqualTo(timeline.saves().inFile());
        assertThat(timeline.saves().unsaved())
                .map(each -> each.pattern().get(9, 9))
                .containsExactly(1);
        timeline.undo();
        timeline.undo();
        assertThat(timeline.isUnsaved()).isFalse();
        assertThat(timeline.drawing()).isEqualTo(timeline.saves().inFile());
    }

    @Test
    void whenUnsavedDrawingsFillTheMemoryAnotherIsRefusedUntilTheyAreSaved() {
        timeline = new Timeline(new Game(ELL, (game, playback) -> {}), null, () -> 10_000, notices::add);
        Runnable playAndDraw = () -> {
            advance(1);
            new Stroke(1, false).extend(timeline, 9, 9);
        };
        assertThatThrownBy(() -> IntStream.range(0, 20).forEach(edit -> playAndDraw.run()))
                .hasMessageContaining("save before");
        assertThat(timeline.saves().unsaved()).hasSize(timeline.generation().intValue() - 1);
        timeline.saves().saved(timeline.drawing(), timeline.saves().unsaved());
        playAndDraw.run();
        assertThat(timeline.saves().unsaved()).hasSize(1);
    }

    @Test
    void anEmptyTabTakesTheNameAuthorAndCommentsOfWhatIsPastedIntoIt() {
        Clip clip =
                Turn.CLOCKWISE.of(Clip.of(Patterns.parse("#N Ell\n#O Conway\n#C Four cells\nx = 2, y = 3\no$o$2o!")));
        Edits.paste(timeline, clip, 9, 9, PasteMode.OR);
        assertThat(timeline.drawing().pattern().name()).isEmpty();

        timeline = start(Pattern.builder(Rule.LIFE).build());
        Edits.paste(timeline, clip, 9, 9, PasteMode.OR);
        assertThat(timeline.drawing().pattern())
                .extracting(Pattern::name, Pattern::author, Pattern::comments)
                .containsExactly("Ell", "Conway", List.of("Four cells"));
        timeline.undo();
        assertThat(timeline.drawing().pattern().name()).isEmpty();
        assertThat(cells()).isEmpty();
    }
}
