package org.lifeform.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Point;
import org.lifeform.rule.Rule;

/** Compares searches with trying every pattern of a small box, stepped by the rule's definition. */
class BruteForceTest {
    private static final int MOST_PATTERNS = 800;

    private static String someCounts(Random random, int from, int to, String separator) {
        return IntStream.rangeClosed(from, to)
                .filter(count -> random.nextInt(5) < 2)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(separator));
    }

    private static Rule anyRule(Random random) {
        String survival = "/S" + someCounts(random, 0, 6, "");
        String plain = "B" + someCounts(random, 2, 6, "") + survival;
        return Rule.parse(
                switch (random.nextInt(9)) {
                    case 0 -> plain + "/C" + (3 + random.nextInt(3));
                    case 1 ->
                        "B2" + List.of("-a", "ce", "ik").get(random.nextInt(3)) + "3"
                                + List.of("-j", "ai", "nq").get(random.nextInt(3)) + survival;
                    case 2 -> plain + "H";
                    case 3 -> "B0" + someCounts(random, 1, 6, "") + survival;
                    case 4 ->
                        List.of("Morphing", "Friendly", "WireWorld", "Amoeba").get(random.nextInt(4));
                    case 5 ->
                        "R" + (2 + random.nextInt(3)) + ",C0,S1," + (2 + random.nextInt(3)) + ",B"
                                + (3 + random.nextInt(3));
                    default -> plain;
                });
    }

    private static List<Map<Point, Integer>> everyPattern(Rule rule, int width, int height) {
        List<Map<Point, Integer>> all = new ArrayList<>();
        for (int number = 0; number < Math.pow(rule.stateCount(), width * height); number++) {
            Map<Point, Integer> cells = new HashMap<>();
            for (int cell = 0, rest = number; rest > 0; cell++, rest /= rule.stateCount()) {
                cells.put(new Point(cell % width, cell / width), rest % rule.stateCount());
            }
            cells.values().removeIf(state -> state == 0);
            all.add(cells);
        }
        return all;
    }

    private static Map<Point, Integer> step(Rule rule, Board board, Map<Point, Integer> cells, int generation) {
        Rule now = rule.at(BigInteger.valueOf(generation));
        Set<Point> near = new HashSet<>();
        int side = 2 * rule.range() + 1;
        for (Point cell : cells.keySet()) {
            for (int i = 0; i < side * side; i++) {
                near.add(board.locate(cell.x() + i % side - rule.range(), cell.y() + i / side - rule.range()));
            }
        }
        near.remove(null);
        Map<Point, Integer> next = new HashMap<>();
        near.forEach(cell -> next.put(
                cell, now.next((dx, dy) -> cells.getOrDefault(board.locate(cell.x() + dx, cell.y() + dy), 0))));
        next.values().removeIf(state -> state == 0);
        return next;
    }

    private static Pattern pattern(Rule rule, Map<Point, Integer> cells) {
        Pattern.Builder builder = Pattern.builder(rule);
        cells.forEach((cell, state) -> builder.set(cell.x(), cell.y(), state));
        return builder.build();
    }

    /** Returns every way to turn or flip some patterns, which is the same set for patterns that count as one find. */
    private static Set<Pattern> images(List<Pattern> phases) {
        return phases.stream()
                .map(phase -> phase.withBoard(Board.PLANE))
                .flatMap(phase -> Stream.of(phase, phase.flippedLeftRight()))
                .flatMap(phase -> IntStream.range(0, 4)
                        .mapToObj(turns -> phase.turned(turns).normalised()))
                .collect(Collectors.toSet());
    }

    @Property(seed = "1", tries = 20, shrinking = ShrinkingMode.OFF)
    void everySmallBoxHoldsAsManyOscillatorsAndSpaceshipsAsBruteForceFinds(@ForAll Random random) {
        Rule rule = anyRule(random);
        for (int width = 1; width <= 4; width++) {
            for (int height = 1;
                    height <= 4 && Math.pow(rule.stateCount(), width * height) <= MOST_PATTERNS;
                    height++) {
                compareBox(rule, width, height);
            }
        }
    }

    private static void compareBox(Rule rule, int width, int height) {
        Map<List<Integer>, Set<Pattern>> seen = new HashMap<>();
        Map<List<Integer>, Integer> counts = new HashMap<>();
        for (Map<Point, Integer> start : everyPattern(rule, width, height)) {
            List<Pattern> phases = new ArrayList<>(List.of(pattern(rule, start)));
            Map<Point, Integer> cells = start;
            while (phases.size() <= 4 && !cells.isEmpty()) {
                cells = step(rule, Board.PLANE, cells, phases.size() - 1);
                if (!cells.keySet().stream()
                        .allMatch(cell -> Board.withDeadEdges(width, height).contains(cell.x(), cell.y()))) {
                    break;
                }
                Pattern now = pattern(rule, cells);
                boolean mayRepeat = !rule.alternates() || phases.size() % 2 == 0;
                if (mayRepeat
                        && now.population().signum() > 0
                        && now.normalised().equals(phases.get(0).normalised())) {
                    Bounds from = phases.get(0).occupiedBounds().orElseThrow();
                    Bounds to = now.occupiedBounds().orElseThrow();
                    List<Integer> kind = List.of(
                            phases.size(),
                            to.x().subtract(from.x()).intValue(),
                            to.y().subtract(from.y()).intValue());
                    if (seen.computeIfAbsent(kind, unused -> new HashSet<>()).addAll(images(phases))) {
                        counts.merge(kind, 1, Integer::sum);
                    }
                    break;
                }
                phases.add(now);
            }
        }
        Set<List<Integer>> kinds = new HashSet<>(counts.keySet());
        kinds.addAll(List.of(List.of(2, 0, 0), List.of(4, 0, 0), List.of(2, 1, 0), List.of(4, -1, 1)));
        for (List<Integer> kind : kinds) {
            PatternSearch search = new PatternSearch().count(MOST_PATTERNS);
            SearchResult result = kind.get(1) == 0 && kind.get(2) == 0
                    ? search.oscillator(rule, kind.get(0), width, height)
                    : search.spaceship(rule, kind.get(0), kind.get(1), kind.get(2), width, height);
            assertThat(result.patterns())
                    .as("%s in %d by %d: %s", rule, width, height, kind)
                    .hasSize(counts.getOrDefault(kind, 0));
        }
    }

    @Property(seed = "2", tries = 40, shrinking = ShrinkingMode.OFF)
    void aBoardWithAnyEdgesHasAParentExactlyWhenBruteForceFindsOne(@ForAll Random random) {
        Rule rule = anyRule(random);
        int side = rule.stateCount() == 2 ? 3 : 2;
        Board board = Board.of(side, side, Edges.values()[random.nextInt(Edges.values().length)]);
        int generations = 1 + random.nextInt(2);
        List<Map<Point, Integer>> all = everyPattern(rule, side, side);
        Map<Map<Point, Integer>, Integer> fewestCells = new HashMap<>();
        for (Map<Point, Integer> start : all) {
            Map<Point, Integer> cells = start;
            for (int generation = 0; generation < generations; generation++) {
                cells = step(rule, board, cells, generation);
            }
            fewestCells.merge(cells, start.size(), Math::min);
        }
        List<Map<Point, Integer>> children =
                all.stream().filter(fewestCells::containsKey).toList();
        for (int tried = 0; tried < 4; tried++) {
            List<Map<Point, Integer>> choices = tried % 2 == 0 ? all : children;
            Map<Point, Integer> cells = choices.get(random.nextInt(choices.size()));
            Pattern target = pattern(rule, cells).withBoard(board).withGeneration(BigInteger.valueOf(generations));
            SearchResult result =
                    new PatternSearch().timeout(Duration.ofMinutes(1)).parent(target, generations);
            assertThat(result.patterns())
                    .as("%s", target)
                    .map(parent -> parent.occupiedCount().intValue())
                    .isEqualTo(Stream.ofNullable(fewestCells.get(cells)).toList());
            if (generations == 1) {
                assertThat(result.gardenOfEden()).isEqualTo(!fewestCells.containsKey(cells));
            }
        }
    }
}
