package org.lifeform.viewer;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.paint.VisibleCells;
import org.lifeform.picture.plot.PopulationSample;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.history.Area;

/**
 * Everything that a screen shows of a {@link Simulation} at one moment. It is immutable.
 *
 * @param document the tab in front, which all the other fields but {@code tabs} describe
 * @param start the tab's first generation, which carries its name, author and comments
 * @param curve the populations so far, ending with the present one
 * @param explanation what will become of the cell that the user has picked, if there is one
 * @param counts the live neighbours of every cell in view, if the user has asked for them
 */
public record Scene(
        Document document,
        List<Tab> tabs,
        Pattern start,
        Rule rule,
        VisibleCells visible,
        List<PopulationSample> curve,
        @Nullable CellExplanation explanation,
        @Nullable NeighbourCounts counts,
        Motion motion,
        @Nullable Area selection,
        Past past) {

    /** Whether and how fast the game is running. During a jump, {@code goal} is the generation that it is going to. */
    public record Motion(
            boolean playing, @Nullable BigInteger goal, Speed speed, BigInteger stepSize, boolean following) {
        public boolean isRunning() {
            return playing || goal != null;
        }
    }

    /** Which of Step Back, Undo and Redo are possible. */
    public record Past(boolean canStepBack, boolean canUndo, boolean canRedo) {}

    /** An open tab. Its {@code revision} changes with every edit, undo or redo, but not when the game steps. */
    public record Tab(Document document, String title, boolean unsaved, long revision) {}

    public Tab tab() {
        return tabs.stream()
                .filter(tab -> tab.document.equals(document))
                .findAny()
                .orElseThrow();
    }

    public PopulationSample sample() {
        return curve.get(curve.size() - 1);
    }

    public BigInteger generation() {
        return sample().generation();
    }

    public Board board() {
        return visible.board();
    }
}
