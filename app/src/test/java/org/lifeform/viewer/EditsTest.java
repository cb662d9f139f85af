package org.lifeform.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifeform.LifeException;
import org.lifeform.format.Patterns;
import org.lifeform.game.Game;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.edit.Area;
import org.lifeform.viewer.edit.Clip;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.viewer.edit.Turn;
import org.lifeform.viewer.history.Timeline;

class EditsTest {
    private static final Pattern ELL = Patterns.parse("o$o$2o!");
    private static final Area AROUND_ELL = new Area(0, 0, 2, 3);

    private Timeline timeline = start(ELL);

    private static Timeline start(Pattern pattern) {
        return new Timeline(new Game(pattern, (game, playback) -> {}));
    }

    private String cells() {
        return RunningGame.picture(timeline.snapshot());
    }

    private void advance(int generations) {
        timeline.advance(BigInteger.valueOf(generations), () -> false);
    }

    @Test
    void aStrokeLeavesNoGapsAndIsUndoneAsOne() {
        Edits.Stroke stroke = new Edits.Stroke(1, true);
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
        new Edits.Stroke(1, true).extend(timeline, 5, 5);
        timeline.saved(timeline.edition());
        new Edits.Stroke(1, true).extend(timeline, 6, 6);
        timeline.undo();
        assertThat(timeline.isUnsaved()).isFalse();
        timeline.undo();
        assertThat(timeline.isUnsaved()).isTrue();
    }

    @Test
    void aStrokeFromALiveCellErases() {
        Edits.Stroke stroke = new Edits.Stroke(1, true);
        stroke.extend(timeline, 0, 1);
        stroke.extend(timeline, 0, -5);
        assertThat(cells()).isEqualTo("0,2 OO");
    }

    @Test
    void rotatesAndFlips() {
        Clip clip = Clip.of(ELL);
        assertThat(RunningGame.picture(clip.turned(Turn.CLOCKWISE).pattern())).isEqualTo("0,0 OOO/O..");
        assertThat(RunningGame.picture(clip.turned(Turn.ANTICLOCKWISE).pattern()))
                .isEqualTo("0,0 ..O/OOO");
        assertThat(RunningGame.picture(clip.turned(Turn.LEFT_RIGHT).pattern())).isEqualTo("0,0 .O/.O/OO");
        assertThat(RunningGame.picture(clip.turned(Turn.TOP_BOTTOM).pattern())).isEqualTo("0,0 OO/O./O.");
        Area area = new Area(-3, 0, 8, 3);
        for (int turn = 0; turn < 4; turn++) {
            Edits.turn(timeline, area, Turn.CLOCKWISE);
            area = area.turned(Turn.CLOCKWISE);
        }
        assertThat(cells()).isEqualTo("0,0 O./O./OO");
    }

    @Test
    void pastingCountsCellsBeyondADeadEdgeAndWrapsOnATorus() {
        Pattern empty = Pattern.builder(Rule.LIFE).build();
        timeline = start(empty.withBoard(Board.withDeadEdges(4, 4)));
        assertThat(Edits.paste(timeline, Clip.of(ELL), 3, 2)).isEqualTo(2);
        assertThat(cells()).isEqualTo("3,2 O/O");
        timeline = start(empty.withBoard(Board.wrapped(4, 4)));
        assertThat(Edits.paste(timeline, Clip.of(ELL), 3, 2)).isZero();
        assertThat(cells()).isEqualTo("0,0 O..O/..../...O/...O");
    }

    @Test
    void cuttingAndPastingKeepsTypes() {
        timeline = start(Pattern.builder(Rule.of(CellType.MORPHING))
                .set(-64, 63, 3)
                .set(-63, 63, 4)
                .set(-62, 64, 5)
                .build());
        Edits.paste(timeline, Edits.cut(timeline, new Area(-64, 63, 3, 2)), 1, 1);
        assertThat(cells()).isEqualTo("1,1 34./..5");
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
        Edits.turn(timeline, AROUND_ELL, Turn.LEFT_RIGHT);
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
        new Edits.Stroke(1, true).extend(timeline, 3, 0);
        timeline.rewind(BigInteger.TWO);
        assertThat(cells()).isEqualTo("0,0 OO/OO");
        timeline.undo();
        assertThat(cells()).isEqualTo("0,0 OO.O/OO..");
        assertThat(timeline.generation()).isEqualTo(3);
    }

    @Test
    void aNewBoardIsLaidAroundTheCells() {
        Edits.changeBoard(timeline, Board.wrapped(10, 7));
        assertThat(cells()).isEqualTo("4,2 O./O./OO");
        assertThat(timeline.universe().board()).isEqualTo(Board.wrapped(10, 7));
    }
}
