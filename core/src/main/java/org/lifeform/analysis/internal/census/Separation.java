package org.lifeform.analysis.internal.census;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.UnionFind;
import org.lifeform.pattern.Board;
import org.lifeform.rule.Rule;

/**
 * Splits a periodic group of cells into the objects that a census counts. For example, two blocks side by side are two
 * objects, but a pulsar is one.
 *
 * <p>Cells belong to one object if they are neighbours, within a phase or from one phase to the next. Pieces that do
 * not touch also belong to one object if either of them alone would cause a birth that the other prevents. Dead cells
 * that never change, such as those of another cell type, are called ground here, and belong to no object.
 */
final class Separation {
    private final Rule rule;
    private final Orbit orbit;
    private final Board board;
    private final Stepper stepper;

    /** The cells of each phase, leaving out dead cells that never change. */
    private final List<CellList> phases = new ArrayList<>();

    /** The object's cells in all its phases are numbered in one sequence. This holds each phase's first number. */
    private final int[] firstNumbers;

    private final UnionFind pieces;

    private Separation(Orbit orbit, Rule rule, Stepper stepper) {
        this.rule = rule;
        this.orbit = orbit;
        this.board = orbit.board();
        this.stepper = stepper;
        firstNumbers = new int[orbit.phases().size()];
        int count = 0;
        for (CellList phase : orbit.phases()) {
            CellList active = phase.inStates(state -> !isGround(state));
            firstNumbers[phases.size()] = count;
            phases.add(active);
            count += active.size();
        }
        pieces = new UnionFind(count);
    }

    static List<Orbit> objects(Orbit orbit, Rule rule, Stepper stepper) {
        return new Separation(orbit, rule, stepper).split();
    }

    private boolean isGround(int state) {
        return !rule.isAlive(state) && rule.next((dx, dy) -> dx == 0 && dy == 0 ? state : 0) == state;
    }

    private List<Orbit> split() {
        for (int phase = 0; phase < phases.size(); phase++) {
            joinNeighbours(phase);
        }
        for (boolean joined = true; joined && !pieces.isOneSet(); ) {
            joined = false;
            for (int phase = 0; phase < phases.size(); phase++) {
                joined |= joinDependants(phase);
            }
        }
        Map<Integer, List<List<CellList.Cell>>> cellsByPiece = new LinkedHashMap<>();
        for (int phase = 0; phase < phases.size(); phase++) {
            for (int i = 0; i < phases.get(phase).size(); i++) {
                List<List<CellList.Cell>> piece =
                        cellsByPiece.computeIfAbsent(pieceOf(phase, i), unused -> new ArrayList<>());
                while (piece.size() < phases.size()) {
                    piece.add(new ArrayList<>());
                }
                piece.get(phase).add(phases.get(phase).get(i));
            }
        }
        List<Orbit> objects = new ArrayList<>();
        for (List<List<CellList.Cell>> piece : cellsByPiece.values()) {
            Orbit part = orbit.part(piece.stream().map(CellList::new).toList());
            // Spaceships that follow each other round a wrapped board pass over the same cells, and so look like one
            // object. A moving part is therefore split again, using its own shorter period.
            boolean mayBeSeveralShips = part.motion().moves() && part.phases().size() < phases.size();
            objects.addAll(mayBeSeveralShips ? objects(part, rule, stepper) : List.of(part));
        }
        return objects;
    }

    private int pieceOf(int phase, int index) {
        return pieces.root(firstNumbers[phase] + index);
    }

    private void joinNeighbours(int phase) {
        CellList cells = phases.get(phase);
        int next = (phase + 1) % phases.size();
        long dx = next == 0 ? orbit.motion().dx() : 0;
        long dy = next == 0 ? orbit.motion().dy() : 0;
        int first = firstNumbers[phase];
        cells.forEachPair(
                0,
                0,
                cells,
                rule.range(),
                board,
                stepper::checkCancelled,
                (index, near) -> pieces.join(first + index, first + near));
        cells.forEachPair(
                -dx,
                -dy,
                phases.get(next),
                rule.range(),
                board,
                stepper::checkCancelled,
                (index, near) -> pieces.join(first + index, firstNumbers[next] + near));
    }

    /** Merges separate pieces of cells if one prevents a birth beside the other, and tells whether it merged any. */
    private boolean joinDependants(int phase) {
        CellList cells = phases.get(phase);
        int range = rule.range();
        boolean joined = false;
        for (int i = 0; i < cells.size(); i++) {
            stepper.checkCancelled();
            CellList.Cell cell = cells.get(i);
            if (piecesNear(phase, cell.x(), cell.y(), 2 * range).size() > 1) {
                for (long y = cell.y() - range; y <= cell.y() + range; y++) {
                    for (long x = cell.x() - range; x <= cell.x() + range; x++) {
                        joined |= board.locate(x, y) != null && joinAround(phase, x, y);
                    }
                }
            }
        }
        return joined;
    }

    private Set<Integer> piecesNear(int phase, long x, long y, int distance) {
        Set<Integer> found = new TreeSet<>();
        phases.get(phase).forEachNear(x, y, distance, board, near -> found.add(pieceOf(phase, near)));
        return found;
    }

    /** If one piece alone would cause a birth in the empty cell (x, y), joins it to the piece that prevents the birth. */
    private boolean joinAround(int phase, long x, long y) {
        Set<Integer> near = piecesNear(phase, x, y, rule.range());
        if (near.size() < 2) {
            return false;
        }
        for (int piece : near) {
            if (givesBirth(phase, x, y, other -> other == piece)) {
                Set<Integer> partners = near;
                for (int partner : near) {
                    if (!givesBirth(phase, x, y, other -> other == piece || other == partner)) {
                        partners = Set.of(partner);
                    }
                }
                for (int partner : partners) {
                    pieces.join(piece, partner);
                }
                return true;
            }
        }
        return false;
    }

    private boolean givesBirth(int phase, long x, long y, IntPredicate present) {
        CellList active = phases.get(phase);
        CellList all = orbit.phases().get(phase);
        return !isGround(rule.next((dx, dy) -> {
            int index = active.indexOf(x + dx, y + dy, board);
            if (index >= 0) {
                return present.test(pieceOf(phase, index)) ? active.get(index).state() : 0;
            }
            int ground = all.indexOf(x + dx, y + dy, board);
            return ground < 0 ? 0 : all.get(ground).state();
        }));
    }
}
