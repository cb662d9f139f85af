package org.lifeform.analysis.internal.census;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.Blocks;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.rule.Rule;

/**
 * A generation taken apart into bodies that each repeat on their own. Those of equal velocity never meet; whether the
 * others do is for {@link Encounters}.
 *
 * <p>The parts come from the envelope: every cell that is in use during a window of generations. No cell is a neighbour
 * of two that lie more than twice the range apart, so parts of the envelope that far apart are independent throughout
 * the window, and for ever if they repeat together within it.
 */
public final class Ash {
    private static final int MOST_SWELLING = 3;
    private static final int SPARE_CELLS = 2000;
    private static final int COMMON_PERIOD = 4;
    private static final int WIDEST_RANGE = 16;

    private final Board board;
    private final List<Body> bodies;
    private final List<CellList> restless;

    /** One for each velocity: how all the bodies that have it repeat together. */
    private final List<Motion> fleets = new ArrayList<>();

    private Ash(Board board, List<Body> bodies, List<CellList> restless) {
        this.restless = restless;
        this.board = board;
        this.bodies = bodies;
        for (Body body : bodies) {
            int fleet = 0;
            while (fleet < fleets.size() && !fleets.get(fleet).hasVelocityOf(body.motion())) {
                fleet++;
            }
            if (fleet == fleets.size()) {
                fleets.add(body.motion());
            } else if (fleets.get(fleet).period() % body.motion().period() != 0) {
                fleets.set(fleet, fleets.get(fleet).with(body.motion()));
            }
        }
    }

    /** Tells whether an object does the same wherever and whenever it is put down, which taking a pattern apart relies on. */
    public static boolean canForm(Rule rule, Board board) {
        return rule.isQuiescent()
                && !rule.behaviour().flipsOddCells()
                && rule.range() <= WIDEST_RANGE
                && (board.isPlane() || (board.isBounded() && !board.isTwisted()));
    }

    /** Takes a generation apart, if every part of it repeats within {@code window} generations. */
    public static @Nullable Ash of(Pattern pattern, long window, Stepper stepper) {
        Ash ash = takeApart(pattern, window, 2 * pattern.rule().range(), false, stepper);
        return ash == null || ash.fleets.stream().anyMatch(fleet -> fleet.moves() && fleet.period() > window)
                ? null
                : ash;
    }

    /** Takes apart a generation that has not settled, at gaps wider than {@code reach}. This proves nothing. */
    public static @Nullable Ash sifted(Pattern pattern, long window, int reach, Stepper stepper) {
        return takeApart(pattern, window, reach, true, stepper);
    }

    private static @Nullable Ash takeApart(Pattern pattern, long window, int reach, boolean sifts, Stepper stepper) {
        List<CellList> restless = new ArrayList<>();
        long longest = sifts ? Math.max(window, COMMON_PERIOD) : window;
        Rule rule = pattern.rule();
        Board board = pattern.board();
        Map<CellList, Orbit> known = new HashMap<>();
        List<Body> bodies = new ArrayList<>();
        CellList envelope = envelope(pattern, window, stepper);
        if (envelope == null) {
            return null;
        }
        for (Part part : parts(pattern, envelope, reach, stepper)) {
            CellList cells = new CellList(part.cells);
            boolean free = !board.isBounded() || part.clearOfEdges;
            CellList start = free ? cells.shape(Board.PLANE) : cells;
            Orbit orbit = free ? known.get(start) : null;
            orbit = orbit != null ? orbit : Orbit.find(start, rule, free ? Board.PLANE : board, longest, stepper);
            if (orbit == null && !sifts) {
                return null;
            }
            if (orbit == null) {
                restless.add(cells);
                continue;
            }
            if (free) {
                known.put(start, orbit);
            }
            bodies.add(free ? new Body(orbit, cells.box().left(), cells.box().top()) : new Body(orbit, 0, 0));
        }
        return new Ash(board, bodies, restless);
    }

    /** The part with most cells, whether or not it repeats. */
    public static CellList largestPart(Pattern pattern, long window, Stepper stepper) {
        CellList envelope = envelope(pattern, window, stepper);
        Collection<Part> parts = envelope == null
                ? List.of()
                : parts(pattern, envelope, 2 * pattern.rule().range(), stepper);
        return new CellList(parts.stream()
                .map(part -> part.cells)
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of()));
    }

    /** Null if the pattern swells far more than periodic ones do, or covers too many cells. */
    private static @Nullable CellList envelope(Pattern pattern, long window, Stepper stepper) {
        SparseCells.Builder used = new SparseCells.Builder(1);
        Block.Visitor add = (x, y, words) -> {
            for (int row = 0; row < Block.SIDE; row++) {
                used.addBits(x, y + row, 0, Block.occupied(words, row));
            }
        };
        Blocks.forEach(pattern, add);
        long most = MOST_SWELLING * pattern.population().longValue() + SPARE_CELLS;
        try (Universe universe = stepper.start(pattern)) {
            for (long time = 0; time < window; time++) {
                stepper.advance(universe, 1);
                if (universe.population().longValue() > most) {
                    return null;
                }
                Blocks.forEach(universe.snapshot(), add);
            }
        }
        Pattern envelope = Pattern.of(Rule.LIFE, PlacedCells.atOrigin(used.build()));
        return envelope.population().longValue() > 2L * Limits.CENSUS_CELLS ? null : CellList.of(envelope);
    }

    private static final class Part {
        final List<CellList.Cell> cells = new ArrayList<>();
        boolean clearOfEdges = true;
    }

    private static Collection<Part> parts(Pattern pattern, CellList envelope, int reach, Stepper stepper) {
        Board board = pattern.board();
        int range = pattern.rule().range();
        Unions unions = new Unions(envelope.size());
        for (int i = 0; i < envelope.size(); i++) {
            int index = i;
            CellList.Cell cell = envelope.get(i);
            envelope.forEachNear(cell.x(), cell.y(), reach, board, near -> unions.join(index, near));
            if (i % 1024 == 0) {
                stepper.checkCancelled();
            }
        }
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

    /** The parts that were {@link #sifted} out, since they do not repeat on their own. */
    public List<CellList> restless() {
        return restless;
    }

    List<Body> bodies() {
        return bodies;
    }

    /** How it repeats as a whole, if everything has one velocity. */
    public @Nullable Motion motion() {
        return isOneFleet() && fleets.get(0).period() != Motion.VAST ? fleets.get(0) : null;
    }

    public boolean isOneFleet() {
        return fleets.size() == 1;
    }

    /** The cells some generations later, or earlier, if no body disturbs another in between. */
    public CellList at(long time) {
        List<CellList.Cell> cells = new ArrayList<>();
        for (Body body : bodies) {
            body.addTo(cells, time, board);
        }
        return new CellList(cells);
    }
}
