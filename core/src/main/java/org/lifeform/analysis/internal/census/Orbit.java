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
import org.lifeform.rule.Rule;

/** Every phase of something that repeats. Compared by identity: equal objects share one. */
final class Orbit {
    private final Board board;
    private final List<CellList> phases;
    private final Motion motion;

    private Orbit(Board board, List<CellList> phases, Motion motion) {
        this.board = board;
        this.phases = phases;
        this.motion = motion;
    }

    /** Runs cells on their own until they are back, or gives up after {@code longest} generations or too many cells. */
    static @Nullable Orbit find(CellList start, Rule rule, Board board, long longest, Stepper stepper) {
        List<CellList> phases = new ArrayList<>(List.of(start));
        long held = start.size();
        try (Universe universe = stepper.startObject(start.toPattern(rule, board))) {
            while (phases.size() <= longest && held <= Limits.CENSUS_CELLS) {
                stepper.advance(universe, 1);
                CellList next = CellList.of(universe.snapshot());
                Motion motion = Motion.between(start, next, phases.size(), board);
                if (motion != null) {
                    return new Orbit(board, phases, motion);
                }
                if (next.equals(phases.get(phases.size() - 1))) {
                    return null;
                }
                phases.add(next);
                held += next.size();
            }
        }
        return null;
    }

    /** The orbit of a part of this one, given in each of this one's phases. Its period may be shorter. */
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

    /** One phase alone would not show it, as the part's dead surroundings are left out. */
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

    Motion motion() {
        return motion;
    }

    List<CellList> phases() {
        return phases;
    }
}
