package org.lifeform.analysis.internal.census;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.UnionFind;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.rule.Rule;

/**
 * The cells of one generation, split into parts that each repeat on their own. Parts with the same velocity never
 * collide; {@link Encounters} checks whether parts with different velocities do.
 *
 * <p>The split uses the envelope, which is every cell that is occupied at some time in the next few generations. Two
 * cells more than twice the rule's range apart have no neighbour in common, so pieces of the envelope that far apart
 * cannot affect each other in those generations. If the pieces also repeat within that time, they never will.
 */
public final class Ash {
    /** A periodic pattern is assumed never to reach this many times its present population, plus {@link #SPARE_CELLS}. */
    private static final int MOST_SWELLING = 3;

    private static final int SPARE_CELLS = 2000;
    private static final int COMMON_PERIOD = 4;
    private static final int WIDEST_RANGE = 16;
    private static final int LONGEST_TRAIL = 32;

    private final Board board;
    private final List<PlacedOrbit> periodic;
    private final List<CellList> aperiodic;

    /** For each velocity that occurs, how all the parts with that velocity repeat together. */
    private final List<Motion> groups = new ArrayList<>();

    private Ash(Board board, List<PlacedOrbit> periodic, List<CellList> aperiodic) {
        this.aperiodic = aperiodic;
        this.board = board;
        this.periodic = periodic;
        for (PlacedOrbit part : periodic) {
            int group = 0;
            while (group < groups.size() && !groups.get(group).hasVelocityOf(part.motion())) {
                group++;
            }
            if (group == groups.size()) {
                groups.add(part.motion());
            } else if (groups.get(group).period() % part.motion().period() != 0) {
                groups.set(group, groups.get(group).with(part.motion()));
            }
        }
    }

    /** Tells whether patterns can be split under this rule and board: an object must behave the same wherever it lies. */
    public static boolean canForm(Rule rule, Board board) {
        return rule.isQuiescent()
                && !rule.behaviour().flipsOddCells()
                && rule.range() <= WIDEST_RANGE
                && (board.isPlane() || (board.isBounded() && !board.isTwisted()));
    }

    /** Splits a generation, or returns null unless every part of it repeats within {@code window} generations. */
    public static @Nullable Ash of(Pattern pattern, long window, Stepper stepper) {
        Ash ash = split(pattern, window, 2 * pattern.rule().range(), false, stepper);
        return ash == null || ash.groups.stream().anyMatch(group -> group.moves() && group.period() > window)
                ? null
                : ash;
    }

    /**
     * Splits a generation that has not settled into parts, at gaps wider than {@code reach} cells, and sets aside the
     * parts that do not repeat. Each remaining part repeats when it is alone, but may later be disturbed by the others.
     */
    public static @Nullable Ash partial(Pattern pattern, long window, int reach, Stepper stepper) {
        return split(pattern, window, reach, true, stepper);
    }

    private static @Nullable Ash split(Pattern pattern, long window, int reach, boolean isPartial, Stepper stepper) {
        List<CellList> aperiodic = new ArrayList<>();
        long longest = isPartial ? Math.max(window, COMMON_PERIOD) : window;
        Rule rule = pattern.rule();
        Board board = pattern.board();
        Map<CellList, Orbit> known = new HashMap<>();
        ObjectCache cache = ObjectCache.of(rule);
        List<PlacedOrbit> periodic = new ArrayList<>();
        CellList envelope = envelope(pattern, window, stepper);
        if (envelope == null) {
            return null;
        }
        for (Part part : parts(pattern, envelope, reach, stepper)) {
            CellList cells = new CellList(part.cells);
            boolean free = !board.isBounded() || part.clearOfEdges;
            CellList start = free ? cells.shape(Board.PLANE) : cells;
            Orbit orbit = free ? known.computeIfAbsent(start, cache::orbit) : null;
            orbit = orbit != null && orbit.motion().period() <= longest ? orbit : null;
            orbit = orbit != null ? orbit : Orbit.find(start, rule, free ? Board.PLANE : board, longest, stepper);
            if (orbit == null && !isPartial && board.isBounded()) {
                return null;
            }
            if (orbit == null) {
                aperiodic.add(cells);
                continue;
            }
            if (free) {
                known.put(start, orbit);
            }
            periodic.add(
                    free
                            ? new PlacedOrbit(
                                    orbit, cells.box().left(), cells.box().top())
                            : new PlacedOrbit(orbit, 0, 0));
        }
        if (isPartial || aperiodic.isEmpty()) {
            return new Ash(board, periodic, aperiodic);
        }
        // The parts that do not repeat alone may form one slow spaceship, perhaps together with nearby still lifes that
        // the ship will delete later. So they are tried together, first without those neighbours and then with them.
        CellList ship = CellList.union(aperiodic);
        Orbit together = aperiodic.size() == 1 ? null : Orbit.find(ship, rule, board, window, stepper);
        List<CellList.Cell> withTrail = new ArrayList<>(ship.stream().toList());
        List<PlacedOrbit> trail = periodic.stream()
                .filter(part -> part.box(0).distanceTo(ship.box()) <= LONGEST_TRAIL)
                .toList();
        if (together == null && !trail.isEmpty()) {
            trail.forEach(part -> part.addTo(withTrail, 0, board));
            periodic.removeAll(new HashSet<>(trail));
            together = Orbit.find(new CellList(withTrail), rule, board, window, stepper);
        }
        if (together == null) {
            return null;
        }
        periodic.add(new PlacedOrbit(together, 0, 0));
        return new Ash(board, periodic, List.of());
    }

    /**
     * Returns every cell that is occupied at some time in the next {@code window} generations. Returns null if those
     * cells are too many, or if the population rises too far for a periodic pattern.
     */
    private static @Nullable CellList envelope(Pattern pattern, long window, Stepper stepper) {
        SparseCells.Builder seen = new SparseCells.Builder(1);
        Block.Visitor addToSeen = (x, y, words) -> {
            for (int row = 0; row < Block.SIDE; row++) {
                seen.addBits(x, y + row, 0, StateSet.OCCUPIED.inRow(words, row));
            }
        };
        CellList.forEachBlock(pattern, addToSeen);
        long most = MOST_SWELLING * pattern.population().longValue() + SPARE_CELLS;
        try (Universe universe = stepper.start(pattern)) {
            for (long time = 0; time < window; time++) {
                stepper.advance(universe, 1);
                if (universe.population().longValue() > most) {
                    return null;
                }
                CellList.forEachBlock(universe.snapshot(), addToSeen);
            }
        }
        Pattern envelope = Pattern.of(Rule.LIFE, PlacedCells.atOrigin(seen.build()));

        return envelope.occupiedCount().longValue() > 2L * Limits.CENSUS_CELLS ? null : CellList.of(envelope);
    }

    private static final class Part {
        final List<CellList.Cell> cells = new ArrayList<>();
        boolean clearOfEdges = true;
    }

    private static Collection<Part> parts(Pattern pattern, CellList envelope, int reach, Stepper stepper) {
        Board board = pattern.board();
        int range = pattern.rule().range();
        UnionFind unions = envelope.clusters(reach, board, stepper::checkCancelled);
        Map<Integer, Part> parts = new LinkedHashMap<>();
        CellList cells = CellList.of(pattern);
        for (int i = 0; i < cells.size(); i++) {
            CellList.Cell cell = cells.get(i);
            int root = unions.root(envelope.indexOf(cell.x(), cell.y(), board));
            parts.computeIfAbsent(root, unused -> new Part()).cells.add(cell);
        }
        for (int i = 0; i < envelope.size(); i++) {
            CellList.Cell cell = envelope.get(i);
            if (!board.contains(cell.x() - range, cell.y() - range)
                    || !board.contains(cell.x() + range, cell.y() + range)) {
                parts.computeIfAbsent(unions.root(i), unused -> new Part()).clearOfEdges = false;
            }
        }
        return parts.values();
    }

    /** Returns the parts that {@link #partial} set aside because they do not repeat on their own. */
    public List<CellList> aperiodic() {
        return aperiodic;
    }

    public List<PlacedOrbit> periodic() {
        return periodic;
    }

    /**
     * Returns the period and displacement of all the parts together, or null if the parts have different velocities or
     * their combined period is too long to report.
     */
    public @Nullable Motion motion() {
        return hasOneVelocity() && groups.get(0).period() != Motion.VAST ? groups.get(0) : null;
    }

    public boolean hasOneVelocity() {
        return groups.size() == 1;
    }

    /** Returns the cells some generations later or earlier, assuming that no part disturbs another in between. */
    public CellList at(long time) {
        List<CellList.Cell> cells = new ArrayList<>();
        for (PlacedOrbit part : periodic) {
            part.addTo(cells, time, board);
        }
        return new CellList(cells);
    }
}
