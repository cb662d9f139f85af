package org.lifeform.viewer;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Board;
import org.lifeform.picture.internal.pixels.VisibleCells;
import org.lifeform.picture.internal.plot.PopulationSample;
import org.lifeform.rule.Rule;

/**
 * All that a screen shows of a {@link Simulation} at one moment; immutable.
 *
 * @param name the pattern's name, or ""
 * @param curve the populations so far, ending with the present one
 * @param explanation the fate of the cell that the user has picked
 */
public record Scene(
        String name,
        Rule rule,
        VisibleCells visible,
        List<PopulationSample> curve,
        @Nullable CellExplanation explanation,
        Motion motion,
        Past past) {

    /** How it is moving; {@code goal} is the generation that it is on its way to, if it has not yet arrived. */
    public record Motion(boolean playing, @Nullable BigInteger goal, Speed speed, boolean following) {
        public boolean isRunning() {
            return playing || goal != null;
        }
    }

    /** What can be taken back; {@code edition} changes whenever the cells do otherwise than by stepping */
    public record Past(boolean canStepBack, boolean canUndo, boolean canRedo, boolean unsaved, long edition) {}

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
