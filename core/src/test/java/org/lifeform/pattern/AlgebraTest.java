package org.lifeform.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lifeform.LifeException;
import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.tree.Quadtrees;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** Checks the algebra of patterns against maps of single cells, on lists of blocks and on trees. */
class AlgebraTest {
    private static final Rule MANY_STATES = Rule.of(CellType.MORPHING);
    private static final Pattern GLIDER = Patterns.parse("bo$2bo$3o!");
    private static final Pattern BLOCK = Patterns.parse("2o$2o!");

    /** Some cells in clumps that straddle the edges of blocks and leaves. */
    private static Map<Point, Integer> cells(Random random, Rule rule) {
        Map<Point, Integer> cells = new HashMap<>();
        for (int clump = random.nextInt(6); clump > 0; clump--) {
            int left = 16 * random.nextInt(-4, 5) - 4;
            int top = 64 * random.nextInt(-1, 2) - 4;
            for (int cell = random.nextInt(40); cell > 0; cell--) {
                cells.put(
                        new Point(left + random.nextInt(9), top + random.nextInt(9)),
                        random.nextInt(1, rule.stateCount()));
            }
        }
        return cells;
    }

    /** The cells as a pattern with an origin of its own, kept as a tree half of the time. */
    private static Pattern pattern(Map<Point, Integer> cells, Rule rule, Random random) {
        int dx = random.nextInt(-99, 99);
        int dy = random.nextInt(-99, 99);
        Pattern.Builder builder = Pattern.builder(rule);
        cells.forEach((at, state) -> builder.set(at.x() - dx, at.y() - dy, state));
        Pattern blocks = builder.build().moved(dx, dy);
        PlacedCells placed = blocks.cells();
        return random.nextBoolean() ? blocks : blocks.withCells(placed.with(Quadtrees.of(placed.cells())));
    }

    private static void assertHolds(Pattern pattern, Map<Point, Integer> cells) {
        cells.forEach((at, state) ->
                assertThat(pattern.get(at.x(), at.y())).as("%s", at).isEqualTo(state));
        assertThat(pattern.occupiedCount())
                .isEqualTo(cells.values().stream().filter(state -> state != 0).count());
    }

    private static Map<Point, Integer> mapped(Map<Point, Integer> cells, UnaryOperator<Point> move) {
        Map<Point, Integer> moved = new HashMap<>();
        cells.forEach((at, state) -> moved.put(move.apply(at), state));
        return moved;
    }

    private static Map<Point, Integer> merged(
            Map<Point, Integer> one, Map<Point, Integer> other, IntBinaryOperator how) {
        Map<Point, Integer> merged = new HashMap<>(one);
        merged.putAll(other);
        merged.replaceAll((at, state) -> how.applyAsInt(one.getOrDefault(at, 0), other.getOrDefault(at, 0)));
        return merged;
    }

    private static Pattern after(Pattern pattern, int generations) {
        try (Universe universe = Universe.of(pattern)) {
            universe.advance(generations);
            return universe.snapshot();
        }
    }

    @Property(seed = "1", tries = 100)
    void movesTurnsAndFlipsEachCell(@ForAll Random random) {
        Map<Point, Integer> cells = cells(random, MANY_STATES);
        Pattern pattern = pattern(cells, MANY_STATES, random);
        assertHolds(pattern.moved(70, -3), mapped(cells, at -> new Point(at.x() + 70, at.y() - 3)));
        assertHolds(pattern.turned(1), mapped(cells, at -> new Point(-at.y(), at.x())));
        assertHolds(pattern.turned(6), mapped(cells, at -> new Point(-at.x(), -at.y())));
        assertHolds(pattern.turned(-1), mapped(cells, at -> new Point(at.y(), -at.x())));
        assertHolds(pattern.flippedLeftRight(), mapped(cells, at -> new Point(-at.x(), at.y())));
        assertHolds(pattern.flippedTopBottom(), mapped(cells, at -> new Point(at.x(), -at.y())));
        long left = cells.keySet().stream().mapToLong(Point::x).min().orElse(0);
        long top = cells.keySet().stream().mapToLong(Point::y).min().orElse(0);
        assertHolds(pattern.normalised(), mapped(cells, at -> new Point(at.x() - left, at.y() - top)));
    }

    @Property(seed = "2", tries = 150)
    void combinesAndCropsEachCell(@ForAll Random random) {
        Rule rule = random.nextBoolean() ? Rule.LIFE : MANY_STATES;
        Map<Point, Integer> lower = cells(random, rule);
        Map<Point, Integer> upper = cells(random, rule);
        Pattern one = pattern(lower, rule, random);
        Pattern other = pattern(upper, rule, random);
        assertHolds(one.plus(other), merged(lower, upper, (a, b) -> b != 0 ? b : a));
        assertHolds(one.minus(other), merged(lower, upper, (a, b) -> b != 0 ? 0 : a));
        assertHolds(one.intersection(other), merged(lower, upper, (a, b) -> b != 0 ? a : 0));
        assertHolds(one.xor(other), merged(lower, upper, (a, b) -> a == b ? 0 : b != 0 ? b : a));
        assertThat(one.equals(other)).isEqualTo(lower.equals(upper));

        int left = random.nextInt(-70, 5);
        int width = random.nextInt(100);
        Bounds area = Bounds.of(left, -62, width, 63);
        Predicate<Point> inside = at -> at.x() >= left && at.x() < left + width && at.y() >= -62 && at.y() <= 0;
        Map<Point, Integer> kept = new HashMap<>(lower);
        kept.keySet().removeIf(inside);
        assertHolds(one.cleared(area), kept);
        upper.keySet().removeIf(inside.negate());
        assertHolds(other.cropped(area), upper);
        kept.putAll(upper);
        assertHolds(one.pasted(other, area), kept);
    }

    @Property(seed = "3", tries = 40)
    void steppingCommutesWithTurningAndFlippingUnderASymmetricRule(@ForAll Random random) {
        Rule rule = List.of(Rule.LIFE, MANY_STATES, Rule.parse("B2/S/C4")).get(random.nextInt(3));
        Board board = List.of(
                        Board.PLANE, Board.wrapped(21, 66), Board.withDeadEdges(17, 5), Board.strip(0, 7, Edges.WRAP))
                .get(random.nextInt(4));
        Pattern pattern = pattern(cells(random, rule), rule, random).withBoard(board);
        int turns = random.nextInt(1, 4);
        assertThat(after(pattern.turned(turns), 5)).isEqualTo(after(pattern, 5).turned(turns));
        assertThat(after(pattern.flippedLeftRight(), 5))
                .isEqualTo(after(pattern, 5).flippedLeftRight());
        assertThat(pattern.turned(turns).turned(4 - turns)).isEqualTo(pattern);
    }

    @Property(seed = "4", tries = 60)
    void tilesAsRepeatedAddingDoes(@ForAll Random random) {
        Map<Point, Integer> cells = cells(random, MANY_STATES);
        int columns = random.nextInt(1, 8);
        int rows = random.nextInt(1, 4);
        int dx = random.nextInt(-70, 70);
        int dy = random.nextInt(-5, 70);
        Map<Point, Integer> all = new HashMap<>();
        for (int copy = 0; copy < columns * rows; copy++) {
            Point by = new Point((long) (copy % columns) * dx, (long) (copy / columns) * dy);
            all.putAll(mapped(cells, at -> new Point(at.x() + by.x(), at.y() + by.y())));
        }
        assertHolds(pattern(cells, MANY_STATES, random).tiled(columns, rows, dx, dy), all);
    }

    @Property(seed = "5", tries = 60)
    void partsAreTheGroupsOfCellsWithinTwoOfEachOther(@ForAll Random random) {
        Map<Point, Integer> cells = cells(random, MANY_STATES);
        List<Map<Point, Integer>> groups = new ArrayList<>();
        cells.forEach((cell, state) -> {
            List<Map<Point, Integer>> near = groups.stream()
                    .filter(group -> group.keySet().stream()
                            .anyMatch(at -> Math.abs(at.x() - cell.x()) <= 2 && Math.abs(at.y() - cell.y()) <= 2))
                    .toList();
            Map<Point, Integer> joined = new HashMap<>(Map.of(cell, state));
            near.forEach(joined::putAll);
            groups.removeAll(near);
            groups.add(joined);
        });
        assertThat(pattern(cells, MANY_STATES, random).parts())
                .containsExactlyInAnyOrderElementsOf(groups.stream()
                        .map(group -> pattern(group, MANY_STATES, random))
                        .toList());
    }

    @Property(seed = "6", tries = 30)
    void findsAndReplacesTheCopiesThatNothingTouches(@ForAll Random random) {
        Map<Point, Integer> cells = cells(random, MANY_STATES);
        Map<Point, Integer> sought = Map.of(new Point(3, 4), 3, new Point(4, 5), 2);
        Map<Point, Integer> replacement = Map.of(new Point(3, 4), 5);
        for (int copy = 0; copy < 20; copy++) {
            Point by = new Point(random.nextInt(-70, 70), random.nextInt(-9, 3));
            cells.putAll(mapped(sought, at -> new Point(at.x() + by.x(), at.y() + by.y())));
        }
        Map<Point, Integer> places = new HashMap<>();
        Map<Point, Integer> replaced = new HashMap<>(cells);
        for (Point cell : cells.keySet()) {
            Point by = new Point(cell.x() - 3, cell.y() - 4);
            Map<Point, Integer> copy = mapped(sought, at -> new Point(at.x() + by.x(), at.y() + by.y()));
            Map<Point, Integer> around = new HashMap<>(cells);
            around.keySet()
                    .removeIf(other -> copy.keySet().stream()
                            .noneMatch(at -> Math.abs(at.x() - other.x()) <= 1 && Math.abs(at.y() - other.y()) <= 1));
            if (around.equals(copy)) {
                places.put(by, 1);
                replaced.keySet().removeAll(copy.keySet());
                replaced.put(cell, 5);
            }
        }
        Pattern whole = pattern(cells, MANY_STATES, random);
        assertThat(places).isNotEmpty();
        assertHolds(whole.find(pattern(sought, MANY_STATES, random)), places);
        assertHolds(
                whole.replaced(pattern(sought, MANY_STATES, random), pattern(replacement, MANY_STATES, random)),
                replaced);
    }

    @Test
    void worksOnFarMoreCellsThanCouldBeVisited() {
        long side = 1L << 40;
        BigInteger copies = BigInteger.ONE.shiftLeft(80);
        Pattern field = BLOCK.tiled(side, side, 8, 6);
        assertThat(field.population()).isEqualTo(copies.shiftLeft(2));
        assertThat(field.turned(1).normalised()).isEqualTo(BLOCK.tiled(side, side, 6, 8));
        assertThat(field.xor(field.moved(1, 0)).population()).isEqualTo(copies.shiftLeft(2));
        assertThat(field.cropped(Bounds.of(1, 0, 8 * side, 6)).population()).isEqualTo(4 * side - 2);
        assertThat(field.find(BLOCK).population()).isEqualTo(copies);
        assertThat(field.replaced(BLOCK, GLIDER)).isEqualTo(GLIDER.tiled(side, side, 8, 6));
        assertThatThrownBy(field::parts).hasMessageContaining("past the limit of 2,097,152 cells");
    }

    @Test
    void combinesCellsThatAreFarApartAndMovesTreesAnyNumberOfTimes() {
        BigInteger far = BigInteger.TWO.pow(200);
        Pattern distant = GLIDER.moved(far, far);
        Pattern pair = GLIDER.plus(distant);
        assertThat(pair.minus(GLIDER).parts()).containsExactly(distant);
        Pattern tree = pair.minus(distant);
        for (int move = 0; move < 1100; move++) {
            tree = tree.moved(1, 0).xor(tree).xor(tree);
        }
        assertThat(tree).isEqualTo(GLIDER.moved(1100, 0));
    }

    @Test
    void cellsComeRoundAJoinedEdge() {
        Pattern row = Patterns.parse("3o!").moved(0, 4);
        assertThat(row.moved(3, 0).wrappedOnto(Board.wrapped(4, 4)))
                .isEqualTo(Patterns.parse("2obo!").withBoard(Board.wrapped(4, 4)));
        Board bottle = Board.of(4, 4, Edges.KLEIN);
        assertThat(row.wrappedOnto(bottle)).isEqualTo(Patterns.parse("b3o!").withBoard(bottle));
        assertThat(row.wrappedOnto(Board.withDeadEdges(2, 9)).population()).isEqualTo(2);
        assertThatThrownBy(() -> row.wrappedOnto(bottle).turned(1)).hasMessageContaining("Klein bottle");
    }

    @Test
    void refusesAnotherRuleByName() {
        Pattern other = GLIDER.withRule(Rule.parse("B36/S23"));
        assertThatThrownBy(() -> GLIDER.plus(other))
                .isInstanceOf(LifeException.class)
                .hasMessageContainingAll("B3/S23", "B36/S23");
        assertThatThrownBy(() -> GLIDER.replaced(BLOCK, other)).hasMessageContaining("B36/S23");
    }

    @Test
    void onlyTheSamePatternInAnotherPositionKeepsItsName() {
        Pattern named = GLIDER.withName("Glider");
        assertThat(named.turned(1).moved(1, 2).normalised().name()).isEqualTo("Glider");
        assertThat(named.plus(BLOCK).name()).isEmpty();
    }
}
