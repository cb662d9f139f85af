package org.lifeform.analysis.internal.census;

import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifeform.analysis.Measures;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.pattern.Board;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Alternation;

/** Takes the {@link Measures} of something that repeats. */
public final class Measuring {
    private Measuring() {}

    /** {@code again} is the generation after the last phase. */
    public static Measures of(List<CellList> phases, CellList again, Motion motion, Rule rule, Board board) {
        List<CellList> live = phases.stream().map(phase -> phase.live(rule)).toList();
        IntSummaryStatistics sizes = live.stream().mapToInt(CellList::size).summaryStatistics();
        List<Box> boxes = (motion.moves() ? live.stream() : Stream.of(CellList.union(live)))
                .map(cells -> cells.shape(board).box())
                .toList();
        // A state that only tells whose turn it is does not count as a change.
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
        Set<CellList> images = new HashSet<>();
        CellList image = phases.get(0).shape(board);
        // Flipping in the diagonal and in the middle column by turns goes through all eight.
        for (int flip = 0; flip < 8; flip++) {
            boolean diagonal = flip % 2 == 0;
            image = new CellList(image.stream()
                            .map(cell -> diagonal
                                    ? new CellList.Cell(/* x= */ cell.y(), /* y= */ cell.x(), cell.state())
                                    : new CellList.Cell(-cell.x(), cell.y(), cell.state()))
                            .toList())
                    .shape(Board.PLANE);
            images.add(image);
        }
        return IntStream.range(1, phases.size())
                .filter(time -> phases.size() % time == 0
                        && images.contains(phases.get(time).shape(board)))
                .findFirst()
                .orElse(phases.size());
    }
}
