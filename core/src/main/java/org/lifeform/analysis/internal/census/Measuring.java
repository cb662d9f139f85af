package org.lifeform.analysis.internal.census;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifeform.analysis.Measures;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.pattern.Board;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Alternation;
import org.lifeform.rule.internal.Orientation;

/** Works out the {@link Measures} of an oscillator or a spaceship. */
public final class Measuring {
    private Measuring() {}

    /** Measures an object from its cells in each phase. The argument {@code again} is the object one period later. */
    public static Measures of(List<CellList> phases, CellList again, Motion motion, Rule rule, Board board) {
        List<CellList> live = phases.stream().map(phase -> phase.live(rule)).toList();
        IntSummaryStatistics sizes = live.stream().mapToInt(CellList::size).summaryStatistics();
        List<Box> boxes = (motion.moves() ? live.stream() : Stream.of(CellList.union(live)))
                .map(cells -> cells.shape(board).box())
                .toList();
        // Under a B0 rule a live cell's state flips in each step to mark odd and even generations. Those flips must not
        // count towards the heat, which is the number of cells that change.
        boolean takesTurns = rule.behaviour() instanceof Alternation;
        List<CellList> shown = takesTurns ? live : phases;
        CellList last = takesTurns ? again.live(rule) : again;
        long changes = 0;
        for (int phase = 0; phase < shown.size(); phase++) {
            changes += changes(shown.get(phase), phase + 1 < shown.size() ? shown.get(phase + 1) : last);
        }
        long width = boxes.stream().mapToLong(Box::width).max().orElseThrow();
        long height = boxes.stream().mapToLong(Box::height).max().orElseThrow();
        return new Measures(
                sizes.getMin(), sizes.getMax(), width, height, mod(phases, board), (double) changes / phases.size());
    }

    private static long changes(CellList before, CellList after) {
        long gone = before.stream()
                .filter(cell -> after.indexOf(cell.x(), cell.y(), Board.PLANE) < 0)
                .count();
        return gone + after.stream().filter(cell -> !before.contains(cell)).count();
    }

    private static int mod(List<CellList> phases, Board board) {
        CellList first = phases.get(0).shape(board);
        List<CellList> images = Orientation.ALL.stream()
                .map(turn -> first.in(turn).shape(Board.PLANE))
                .toList();
        return IntStream.range(1, phases.size())
                .filter(time -> phases.size() % time == 0
                        && images.contains(phases.get(time).shape(board)))
                .findFirst()
                .orElse(phases.size());
    }
}
