package org.lifeform.analysis.internal.census;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** All the phases of one period of a periodic object, and how it moves. Copies of an object share one orbit. */
public final class Orbit {
    private final Board board;
    private final List<CellList> phases;
    private final Motion motion;

    private Orbit(Board board, List<CellList> phases, Motion motion) {
        this.board = board;
        this.phases = phases;
        this.motion = motion;
    }

    /**
     * Runs cells on their own until their first shape comes back. Returns null if that takes more than {@code longest}
     * generations, or if the phases hold too many cells.
     */
    public static @Nullable Orbit find(CellList start, Rule rule, Board board, long longest, Stepper stepper) {
        Pattern first = start.toPattern(rule, board);
        Motion motion = motion(start, first, longest, stepper);
        if (motion == null) {
            return null;
        }
        List<CellList> phases = new ArrayList<>(List.of(start));
        try (Universe universe = stepper.startAuto(first)) {
            while (phases.size() < motion.period()) {
                stepper.advance(universe, 1);
                phases.add(CellList.of(universe.snapshot()));
            }
        }
        return new Orbit(board, phases, motion);
    }

    /** Finds the period of some cells without keeping their phases, since most long searches for one fail. A generation is listed cell by cell only if its size suggests a repeat. */
    private static @Nullable Motion motion(CellList start, Pattern first, long longest, Stepper stepper) {
        Pattern previous = first;
        long previousCount = start.size();
        long held = start.size();
        try (Universe universe = stepper.startAuto(first)) {
            for (long time = 1; time <= longest && held <= Limits.CENSUS_CELLS; time++) {
                stepper.advance(universe, 1);
                Pattern next = universe.snapshot();
                long count = next.occupiedCount().longValue();
                Motion motion =
                        count == start.size() ? Motion.between(start, CellList.of(next), time, first.board()) : null;
                if (motion != null || (count == previousCount && next.equals(previous))) {
                    return motion;
                }
                previous = next;
                previousCount = count;
                held += count;
            }
        }
        return null;
    }

    /** Returns the orbit of a piece of this object, given the piece's cells in each phase. Its period may be shorter. */
    Orbit part(List<CellList> partPhases) {
        for (int period = 1; period < partPhases.size(); period++) {
            Motion own = partPhases.size() % period == 0
                    ? Motion.between(partPhases.get(0), partPhases.get(period), period, board)
                    : null;
            if (own != null && repeatsThroughout(partPhases, own)) {
                return new Orbit(board, partPhases.subList(0, period), own);
            }
        }
        return new Orbit(board, partPhases, motion);
    }

    /**
     * Tells whether a piece of this object repeats with a shorter period in all its phases. One match is not enough,
     * because a piece can have the same cells twice and still go on differently, if its surroundings differ.
     */
    private boolean repeatsThroughout(List<CellList> partPhases, Motion own) {
        int period = (int) own.period();
        for (int phase = period; phase <= partPhases.size(); phase++) {
            CellList later = phase < partPhases.size()
                    ? partPhases.get(phase)
                    : partPhases.get(0).moved(motion.dx(), motion.dy(), board);
            if (!partPhases.get(phase - period).moved(own.dx(), own.dy(), board).equals(later)) {
                return false;
            }
        }
        return true;
    }

    Board board() {
        return board;
    }

    public Motion motion() {
        return motion;
    }

    public List<CellList> phases() {
        return phases;
    }
}
