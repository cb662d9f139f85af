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
 * All that a screen shows of a {@link Simulation} at one moment; immutable.
 *
 * @param document the one in front, of which all but the tabs speak
 * @param start its first generation, for its name, author and comments
 * @param curve the populations so far, ending with the present one
 * @param explanation the fate of the cell that the user has picked
 */
public record Scene(
        Document document,
        List<Tab> tabs,
        Pattern start,
        Rule rule,
        VisibleCells visible,
        List<PopulationSample> curve,
        @Nullable CellExplanation explanation,
        Motion motion,
        @Nullable Area selection,
        Past past) {

    /** How it is moving; {@code goal} is the generation that it is on its way to, if it has not yet arrived. */
    public record Motion(
            boolean playing, @Nullable BigInteger goal, Speed speed, BigInteger stepSize, boolean following) {
        public boolean isRunning() {
            return playing || goal != null;
        }
    }

    /** What can be taken back. */
    public record Past(boolean canStepBack, boolean canUndo, boolean canRedo) {}

    /** An open document; {@code edition} changes whenever its cells do otherwise than by stepping. */
    public record Tab(Document document, String title, boolean unsaved, long edition) {}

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
