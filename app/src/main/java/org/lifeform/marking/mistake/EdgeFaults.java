package org.lifeform.marking.mistake;

import static org.lifeform.marking.mistake.Mistake.CELLS_BEYOND_THE_BOARD;
import static org.lifeform.marking.mistake.Mistake.CLAMPED_INDICES;
import static org.lifeform.marking.mistake.Mistake.EDGES_WRAP;
import static org.lifeform.marking.mistake.Mistake.EDGE_CELLS_DEAD;
import static org.lifeform.marking.mistake.Mistake.EDGE_TEST_OFF_BY_ONE;
import static org.lifeform.marking.mistake.Mistake.NEGATIVE_INDEX_WRAPS;
import static org.lifeform.marking.mistake.SimulatedStudent.index;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lifeform.Limits;
import org.lifeform.marking.mistake.SimulatedStudent.EdgeCells;
import org.lifeform.text.Figures;

/** The ways of going wrong at a board's edge. */
final class EdgeFaults {
    private static final String DEAD_BEYOND = " Beyond the board, every cell is dead.";

    /** Stands for an unbounded plane: what gets this far hardly ever comes back. */
    private static final int WIDEST_MARGIN = 32;

    private EdgeFaults() {}

    static void addTo(List<Fault> faults) {
        faults.add(new Fault(
                EDGES_WRAP,
                "Cells on the opposite edge are counted as neighbours." + DEAD_BEYOND,
                student -> student.lookup = (x, y, width, height) ->
                        index(Math.floorMod(x, width), Math.floorMod(y, height), width, height)));
        faults.add(new Fault(
                NEGATIVE_INDEX_WRAPS,
                "The top and left edges see the bottom and right ones. In Python a[-1] is the last item, and no error: test for an index below 0.",
                student -> student.lookup =
                        (x, y, width, height) -> index(x < 0 ? x + width : x, y < 0 ? y + height : y, width, height)));
        for (boolean skipsItself : new boolean[] {false, true}) {
            faults.add(new Fault(
                    CLAMPED_INDICES,
                    "A place beyond the edge is moved onto it, so some cells are counted twice." + DEAD_BEYOND,
                    student -> {
                        student.skipsItself = skipsItself;
                        student.lookup = (x, y, width, height) -> index(
                                Math.max(0, Math.min(x, width - 1)),
                                Math.max(0, Math.min(y, height - 1)),
                                width,
                                height);
                    }));
        }
        for (EdgeCells edges : List.of(EdgeCells.DEAD_AFTER_A_STEP, EdgeCells.DEAD_FROM_THE_START)) {
            faults.add(new Fault(
                    EDGE_CELLS_DEAD,
                    "The outermost rows and columns are part of the board, and live like any other.",
                    student -> student.edges = edges));
        }
        addOffByOne(faults);
        addMargins(faults);
    }

    private static void addOffByOne(List<Fault> faults) {
        List<String> sides = List.of("top row", "left column", "bottom row", "right column");
        for (int bits : new int[] {0b0011, 0b0001, 0b0010, 0b1100, 0b0100, 0b1000, 0b1111}) {
            List<String> left = IntStream.range(0, 4)
                    .filter(side -> (bits >> side & 1) == 1)
                    .mapToObj(sides::get)
                    .toList();
            faults.add(new Fault(
                    EDGE_TEST_OFF_BY_ONE,
                    "Cells in the " + Figures.series(left, "and")
                            + " are never counted as neighbours. An index is on the board if it is >= 0 and < the size.",
                    student -> student.lookup = (x, y, width, height) -> {
                        int touched = (y == 0 ? 1 : 0)
                                | (x == 0 ? 2 : 0)
                                | (y == height - 1 ? 4 : 0)
                                | (x == width - 1 ? 8 : 0);
                        return (touched & bits) == 0 ? index(x, y, width, height) : -1;
                    }));
        }
        faults.add(new Fault(
                EDGE_TEST_OFF_BY_ONE,
                "The column past the last is read, and in memory that is the start of the next row. A column is off the board if it is >= the width.",
                student -> student.lookup = (x, y, width, height) ->
                        x == width && y >= 0 ? index(0, y + 1, width, height) : index(x, y, width, height)));
    }

    private static void addMargins(List<Fault> faults) {
        String advice = "Cells live on outside the board, unseen, and are counted by those on its edge." + DEAD_BEYOND;
        List<Consumer<SimulatedStudent>> margins = List.of(
                student -> student.surround(reach(student), reach(student), reach(student)),
                student -> student.surround(1, 1, 1),
                // An array of the largest size, stepped whole.
                student -> student.surround(
                        0,
                        Math.min(reach(student), Limits.CLASSIC_WIDTH - student.exercise.width()),
                        Math.min(reach(student), Limits.CLASSIC_HEIGHT - student.exercise.height())));
        for (Consumer<SimulatedStudent> margin : margins) {
            faults.add(new Fault(CELLS_BEYOND_THE_BOARD, advice, margin));
            faults.add(
                    new Fault(CELLS_BEYOND_THE_BOARD, advice, margin.andThen(student -> student.loadsBeyond = true)));
        }
    }

    private static int reach(SimulatedStudent student) {
        return Math.min(
                WIDEST_MARGIN,
                (student.exercise.generations + 1) * student.exercise.rule().range());
    }
}
