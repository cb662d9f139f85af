package org.lifeform.search.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.LifeException;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Region;
import org.lifeform.rule.internal.Orientation;
import org.lifeform.search.SearchResult;

/** Looks for oscillators or spaceships: patterns that come back after a period, moved by (dx, dy), and no sooner. */
public final class PeriodicSearch {
    private final World world;
    private final int period;
    private final int dx;
    private final int dy;
    private final SymmetricBox box;
    private final Region area;
    private final Formula formula = new Formula();
    private final List<Layer> layers = new ArrayList<>();

    public PeriodicSearch(World world, int period, int dx, int dy, SymmetricBox box) {
        int range = world.rule.range();
        if (world.rule.alternates() && period % 2 != 0) {
            throw new LifeException("under a B0 rule the background flashes, so the period must be even");
        }
        if (Math.max(Math.abs((long) dx), Math.abs((long) dy)) > (long) range * period) {
            throw new LifeException("nothing can move by " + dx + "," + dy + " in a period of " + period
                    + ", since this rule's range is " + range);
        }
        world.checkSize((box.width() + 2.0 * range) * (box.height() + 2.0 * range) * period);
        this.world = world;
        this.period = period;
        this.dx = dx;
        this.dy = dy;
        this.box = box;
        this.area = new Region(0, 0, box.width(), box.height());
    }

    public SearchResult run(Finds finds) {
        addLayers();
        requireSteps();
        requireLeastPeriod();
        layers.get(0).requireLiveCell();
        ruleOutCopies();
        String sought = dx == 0 && dy == 0
                ? (period == 1 ? "still life" : "oscillator of period " + period)
                : "spaceship of period " + period + " moving by " + dx + "," + dy;
        try {
            BitSet solution;
            while (finds.missing() > 0 && (solution = finds.solve(formula).orElse(null)) != null) {
                Map<Point, Integer> cells = layers.get(0).read(solution);
                List<Pattern> history = World.history(world.pattern(cells), period);
                finds.check(isSought(history));
                finds.add(history.get(0).withName(StringUtils.capitalize(sought)), history);
                layers.get(0).forbid(cells);
            }
        } catch (Solver.Stopped stopped) {
            return finds.stopped(sought);
        }
        return finds.result(
                sought,
                "under " + world.rule.name() + " that stays within " + box.width() + " by " + box.height()
                        + " cells for a whole period"
                        + (box.wording().isEmpty() ? "" : " and, centred there, is " + box.wording()));
    }

    private void addLayers() {
        for (int generation = 0; generation < period; generation++) {
            Layer layer = new Layer(formula, world, Map.of());
            for (Point cell : world.cellsIn(area)) {
                // A cell of generation 0 may be occupied only if it is still in the box after moving for one period.
                if (!layer.isUnknown(cell) && (generation > 0 || area.contains(cell.x() + dx, cell.y() + dy))) {
                    layer.free(cell);
                    box.orbit(cell).forEach(image -> layer.tie(image, layer.at(cell.x(), cell.y())));
                }
            }
            layers.add(layer);
        }
        Layer last = new Layer(formula, world, Map.of());
        for (Point cell : world.cellsIn(area)) {
            last.tie(new Point(cell.x() + dx, cell.y() + dy), layers.get(0).at(cell.x(), cell.y()));
        }
        layers.add(last);
    }

    private void requireSteps() {
        boolean isIsotropic = world.rule.isIsotropic();
        for (int generation = 0; generation < period; generation++) {
            Set<Point> cells = world.cellsIn(area.widened(world.rule.range()));

            Set<Point> covered = new HashSet<>();
            for (Point cell : cells) {
                if (covered.add(cell)) {
                    layers.get(generation).requireStep(generation, cell, layers.get(generation + 1));
                    // If the pattern and the rule are both symmetric, a cell's mirror images need no clauses.
                    covered.addAll(isIsotropic ? box.orbit(cell) : List.of());
                }
            }
        }
    }

    private Region moved(long right, long down) {
        return new Region(right, down, right + box.width(), down + box.height());
    }

    /**
     * Rules out patterns with a shorter period. Such a pattern would come back after 1/n of the wanted period, moved by
     * 1/n of the wanted distance, for some whole number n.
     */
    private void requireLeastPeriod() {
        for (int parts : fractions()) {
            Set<Point> cells = world.cellsIn(area);
            cells.addAll(world.cellsIn(moved(dx / parts, dy / parts)));
            IntStream.Builder differences = IntStream.builder();
            for (Point cell : cells) {
                int[] later = layers.get(period / parts).at(cell.x(), cell.y());
                int[] first = layers.get(0).at(cell.x() - dx / parts, cell.y() - dy / parts);
                for (int plane = 0; plane < first.length; plane++) {
                    differences.add(formula.differing(first[plane], later[plane]));
                }
            }
            formula.require(differences.build().toArray());
        }
    }

    /** Lists each n above 1 for which a pattern could repeat in 1/n of the wanted period, moved by 1/n of the way. */
    private int[] fractions() {
        int shortest = world.rule.alternates() ? 2 : 1;
        return IntStream.rangeClosed(2, period)
                .filter(parts -> period % (parts * shortest) == 0 && dx % parts == 0 && dy % parts == 0)
                .toArray();
    }

    /**
     * Rules out solutions that are only moved or mirrored copies of others, which spares the solver most of its work.
     * The pattern must touch the edges of the box that it moves towards, and only one of two mirror images is allowed.
     */
    private void ruleOutCopies() {
        Orientation mirror = new Orientation(dx == 0, dx != 0, false);
        boolean breaksMirror = box.symmetries().isEmpty()
                && (dx == 0 || dy == 0)
                && Orientation.symmetriesOf(world.rule).contains(mirror);
        List<Orientation> centring = breaksMirror ? List.of(mirror) : box.symmetries();
        int column = dx < 0 ? 0 : box.width() - 1;
        int row = dy < 0 ? 0 : box.height() - 1;
        if (centring.stream().noneMatch(each -> each.swaps() || each.mirrorsY())) {
            requireCellIn(new Region(0, row, box.width(), row + 1));
        }
        if (centring.stream().noneMatch(each -> each.swaps() || each.mirrorsX())) {
            requireCellIn(new Region(column, 0, column + 1, box.height()));
        }
        if (breaksMirror) {
            List<Point> cells = new ArrayList<>(world.cellsIn(area));
            cells.sort(
                    Comparator.comparingLong(cell -> dx == 0 ? Math.abs(cell.y() - row) : Math.abs(cell.x() - column)));
            formula.requireNotSmaller(
                    firstBits(cells.stream()),
                    firstBits(cells.stream()
                            .map(cell -> dx == 0
                                    ? new Point(box.width() - 1 - cell.x(), cell.y())
                                    : new Point(cell.x(), box.height() - 1 - cell.y()))));
        }
    }

    private int[] firstBits(Stream<Point> cells) {
        return cells.flatMapToInt(cell -> IntStream.of(layers.get(0).at(cell.x(), cell.y())))
                .toArray();
    }

    private void requireCellIn(Region line) {
        formula.require(layers.stream()
                .flatMapToInt(layer ->
                        world.cellsIn(line).stream().flatMapToInt(cell -> IntStream.of(layer.at(cell.x(), cell.y()))))
                .toArray());
    }

    private boolean isSought(List<Pattern> history) {
        Pattern first = history.get(0);
        Bounds allowed = Bounds.of(0, 0, box.width(), box.height());
        return first.population().signum() > 0
                && history.get(period).equals(first.moved(dx, dy))
                && history.stream().allMatch(phase -> phase.cropped(allowed).equals(phase))
                && IntStream.of(fractions())
                        .noneMatch(parts -> history.get(period / parts).equals(first.moved(dx / parts, dy / parts)));
    }
}
