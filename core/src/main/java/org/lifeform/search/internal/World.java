package org.lifeform.search.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** The rule and the board of a SAT search, with the rule's clauses and the limit on the search's size. */
public final class World {

    final Rule rule;
    final Board board;

    /** The generation number given to found patterns. It matters under a B0 rule, whose odd and even steps differ. */
    private final BigInteger start;

    private final List<RuleClauses> byParity;

    public World(Rule rule, Board board, BigInteger start) {
        this.rule = rule;
        this.board = board;
        this.start = start;
        this.byParity = IntStream.range(0, rule.alternates() ? 2 : 1)
                .mapToObj(step -> new RuleClauses(rule.at(start.add(BigInteger.valueOf(step)))))
                .toList();
        if (!board.isBounded() && !rule.from(start).isQuiescent()) {
            throw new LifeException("the rule " + SafeText.line(rule.name())
                    + " fills empty space, so it can be searched only" + " for parents on a board with a size");
        }
    }

    RuleClauses clausesOfStep(int generation) {
        return byParity.get(generation % byParity.size());
    }

    /** Tells whether a problem that covers this many cells, counted in every generation, is within the limit. */
    boolean allows(double cells) {
        return cells <= (double) mostCells();
    }

    private long mostCells() {
        return Limits.SEARCH_LITERALS
                / Math.max(Limits.SEARCH_LITERALS >> 20, byParity.get(0).literalsPerCell());
    }

    void checkSize(double cells) {
        if (!allows(cells)) {
            throw new LifeException("this search is past the size limit, which for " + SafeText.line(rule.name())
                    + " is " + Figures.of(mostCells()) + " cells, counted in every generation");
        }
    }

    /** Returns the cells of the board that lie in a rectangle, which may reach across its edges. */
    Set<Point> cellsIn(Region area) {
        Set<Point> cells = new LinkedHashSet<>();
        for (long y = area.top(); y < area.bottom(); y++) {
            for (long x = area.left(); x < area.right(); x++) {
                Optional.ofNullable(board.locate(x, y)).ifPresent(cells::add);
            }
        }
        return cells;
    }

    Pattern pattern(Map<Point, Integer> states) {
        Pattern.Builder cells = Pattern.builder(rule);
        states.forEach((cell, state) -> cells.set(cell.x(), cell.y(), state));
        return cells.build().withBoard(board).withGeneration(start);
    }

    /** Returns the cells whose state is not 0. The pattern must lie near the origin. */
    static Map<Point, Integer> statesOf(Pattern pattern) {
        Map<Point, Integer> states = new HashMap<>();
        PlacedCells placed = pattern.cells().nearOrigin();
        placed.cells()
                .forEachBlock(Block.byCell((x, y, state) -> states.put(
                        new Point(x + placed.x().longValue(), y + placed.y().longValue()), state)));
        return states;
    }

    /**
     * Returns a pattern and its next generations. They come from the simple engine, which shares no code with the SAT
     * clauses and so can check the solver's answers.
     */
    static List<Pattern> history(Pattern first, int generations) {
        List<Pattern> history = new ArrayList<>(List.of(first));
        try (Universe universe = Universe.of(first, EngineOptions.defaults().withEngine(EngineKind.SIMPLE))) {
            while (history.size() <= generations) {
                universe.advance(1);
                history.add(universe.snapshot());
            }
        }
        return history;
    }
}
