package org.lifeform.marking.mistake;

import static org.lifeform.marking.mistake.SimulatedStudent.index;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lifeform.Limits;
import org.lifeform.marking.mistake.SimulatedStudent.EdgeCells;
import org.lifeform.marking.mistake.SimulatedStudent.Lookup;
import org.lifeform.text.Figures;

/** Lists the known faults that a student's program can have in finding the neighbours of a cell at the board's edge. */
record EdgeFaults(List<Fault> faults) {
    private static final String DEAD_BEYOND = " Beyond the board, every cell is dead.";

    private static final String WRAP_BEYOND =
            " Beyond each edge lies the opposite edge, and beyond each corner the opposite corner.";

    /** To imitate a program with no edges, at most this many hidden cells are simulated beyond each side. */
    private static final int WIDEST_MARGIN = 32;

    void add(boolean wraps) {
        if (wraps) {
            addBrokenWrapping();
        } else {
            addUnwantedWrapping();
            addOffByOne();
            addMargins();
        }
        addClamping(wraps ? WRAP_BEYOND : DEAD_BEYOND);
        for (EdgeCells edges : List.of(EdgeCells.DEAD_AFTER_A_STEP, EdgeCells.DEAD_FROM_THE_START)) {
            faults.add(new Fault(
                    Mistake.EDGE_CELLS_DEAD,
                    "The outermost rows and columns are part of the board, and live like any other.",
                    student -> student.edges = edges));
        }
    }

    private void addBrokenWrapping() {
        addLookup(Mistake.EDGES_DO_NOT_WRAP, "Cells beyond the edges are taken to be dead.", SimulatedStudent::index);
        addPartWrapping(
                "The sides wrap, but the top and the bottom do not.",
                (x, y, width, height) -> index(Math.floorMod(x, width), y, width, height));
        addPartWrapping(
                "The top and the bottom wrap, but the sides do not.",
                (x, y, width, height) -> index(x, Math.floorMod(y, height), width, height));
        addPartWrapping(
                "Index -1 wraps round, but an index past the last row or column does not.",
                (x, y, width, height) -> index(x < 0 ? x + width : x, y < 0 ? y + height : y, width, height));
        addPartWrapping(
                "An index below 0 does not wrap round. In C and Java -1 % n is -1, so write (i + n) % n.",
                (x, y, width, height) -> index(x % width, y % height, width, height));
        addPartWrapping(
                "A neighbour that is beyond two edges at once is left out.",
                (x, y, width, height) -> (x < 0 || x >= width) && (y < 0 || y >= height)
                        ? -1
                        : SimulatedStudent.wrappedIndex(x, y, width, height));
        addLookup(
                Mistake.WRAPS_TO_WRONG_PLACE,
                "An index wraps at the size minus 1, but should wrap at the size.",
                (x, y, width, height) -> index(
                        Math.floorMod(x, Math.max(1, width - 1)),
                        Math.floorMod(y, Math.max(1, height - 1)),
                        width,
                        height));
        addLookup(
                Mistake.WRAPS_TO_WRONG_PLACE,
                "The cells wrap as one long list, so a step past a side lands on another row. Wrap the row and the column separately.",
                (x, y, width, height) -> Math.floorMod(y * width + x, width * height));
    }

    private void addPartWrapping(String advice, Lookup lookup) {
        addLookup(Mistake.SOME_EDGES_DO_NOT_WRAP, advice, lookup);
    }

    private void addLookup(Mistake mistake, String advice, Lookup lookup) {
        faults.add(new Fault(mistake, advice + WRAP_BEYOND, student -> student.lookup = lookup));
    }

    private void addUnwantedWrapping() {
        faults.add(new Fault(
                Mistake.EDGES_WRAP,
                "Cells on the opposite edge are counted as neighbours." + DEAD_BEYOND,
                student -> student.lookup = SimulatedStudent::wrappedIndex));
        faults.add(new Fault(
                Mistake.NEGATIVE_INDEX_WRAPS,
                "The top and left edges see the bottom and right ones. In Python a[-1] is the last item, and no error: test for an index below 0.",
                student -> student.lookup =
                        (x, y, width, height) -> index(x < 0 ? x + width : x, y < 0 ? y + height : y, width, height)));
    }

    private void addClamping(String rightWay) {
        for (boolean skipsItself : new boolean[] {false, true}) {
            faults.add(new Fault(
                    Mistake.CLAMPED_INDICES,
                    "A place beyond the edge is moved onto it, so some cells are counted twice." + rightWay,
                    student -> {
                        student.skipsItself = skipsItself;
                        student.lookup = (x, y, width, height) -> index(
                                Math.max(0, Math.min(x, width - 1)),
                                Math.max(0, Math.min(y, height - 1)),
                                width,
                                height);
                    }));
        }
    }

    private void addOffByOne() {
        List<String> sides = List.of("top row", "left column", "bottom row", "right column");
        // Each number is a set of edges whose cells go uncounted. Bits 0 to 3 are the top, left, bottom and right.
        for (int bits : new int[] {0b0011, 0b0001, 0b0010, 0b1100, 0b0100, 0b1000, 0b1111}) {
            List<String> left = IntStream.range(0, 4)
                    .filter(side -> (bits >> side & 1) == 1)
                    .mapToObj(sides::get)
                    .toList();
            faults.add(new Fault(
                    Mistake.EDGE_TEST_OFF_BY_ONE,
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
                Mistake.EDGE_TEST_OFF_BY_ONE,
                "The column past the last is read, and in memory that is the start of the next row. A column is off the board if it is >= the width.",
                student -> student.lookup = (x, y, width, height) ->
                        x == width && y >= 0 ? index(0, y + 1, width, height) : index(x, y, width, height)));
    }

    private void addMargins() {
        String advice = "Cells live on outside the board, unseen, and are counted by those on its edge." + DEAD_BEYOND;
        List<Consumer<SimulatedStudent>> margins = List.of(
                student -> student.surround(reach(student), reach(student), reach(student)),
                student -> student.surround(1, 1, 1),
                // This fault imitates a program that steps an array of the largest allowed size, whatever the board.
                student -> student.surround(
                        0,
                        Math.min(reach(student), Limits.CLASSIC_WIDTH - student.problem.width()),
                        Math.min(reach(student), Limits.CLASSIC_HEIGHT - student.problem.height())));
        for (Consumer<SimulatedStudent> margin : margins) {
            faults.add(new Fault(Mistake.CELLS_BEYOND_THE_BOARD, advice, margin));
            faults.add(new Fault(
                    Mistake.CELLS_BEYOND_THE_BOARD, advice, margin.andThen(student -> student.loadsBeyond = true)));
        }
    }

    private static int reach(SimulatedStudent student) {
        return Math.min(
                WIDEST_MARGIN,
                (student.problem.generations + 1) * student.problem.rule().range());
    }
}
