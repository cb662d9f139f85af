package org.lifeform.search.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.DoubleFunction;
import org.lifeform.pattern.Pattern;
import org.lifeform.search.SearchResult;

/**
 * Looks for a still life, one oscillator of each small period, and one spaceship of each small period and speed. The
 * search for each kind starts in a small square and moves on to larger ones. The searches take turns, and those that
 * are likelier to succeed get more of the time.
 */
public final class Exploration {
    private static final int LONGEST_PERIOD = 6;
    private static final int FIRST_SIDE = 3;
    private static final int LAST_SIDE = 24;
    private static final double FIRST_TURN_NANOS = 1e8;

    /**
     * Squares up to this side are searched first, and with ample time. Otherwise a busy machine could skip the glider's square
     * and offer a pair of gliders from a larger one.
     */
    private static final int SMALL_SIDE = 4;

    private static final double SMALL_TURN_NANOS = 5e9;

    /** A symmetric pattern has fewer unknown cells, so looking for one gets this many times as much of the time. */
    private static final int SYMMETRY_BONUS = 4;

    private final World world;
    private final PriorityQueue<Quest> quests = new PriorityQueue<>(Comparator.comparingDouble(Quest::charge));

    /**
     * The next try at finding one kind of pattern: the side of the square to search, and the nanoseconds allowed. The
     * field {@code spent} holds the nanoseconds that earlier tries took.
     */
    private record Quest(int period, int dx, int dy, String symmetry, int side, double nanos, double spent) {
        double charge() {
            return (spent + side) * period * period * (symmetry.equals("C1") ? SYMMETRY_BONUS : 1);
        }
    }

    public Exploration(World world) {
        this.world = world;
        int step = world.rule.alternates() ? 2 : 1;
        for (int period = step; period <= LONGEST_PERIOD; period += step) {
            addQuests(period, 0, 0, "D4_+");
            for (int distance = 1; distance <= Math.min(period, 2) * world.rule.range(); distance++) {
                addQuests(period, 0, distance, "left-right");
                addQuests(period, distance, distance, "D2_x");
            }
        }
    }

    private void addQuests(int period, int dx, int dy, String symmetry) {
        for (String name : List.of(symmetry, "C1")) {
            quests.add(new Quest(period, dx, dy, name, FIRST_SIDE, FIRST_TURN_NANOS, 0));
        }
    }

    /**
     * Returns the patterns that are found before {@code whole} runs out of time or is cancelled. Each single try gets
     * its own time limit from {@code turns}, which takes a number of nanoseconds.
     */
    public List<Pattern> run(Finds whole, DoubleFunction<Finds> turns) {
        List<Pattern> found = new ArrayList<>();
        while (!quests.isEmpty() && !whole.isCancelled() && whole.nanosLeft() > 0) {
            Quest quest = quests.remove();
            if (quest.side > LAST_SIDE
                    || !world.allows(Math.pow(quest.side + 2.0 * world.rule.range(), 2) * quest.period)) {
                continue;
            }
            boolean isSmall = quest.side <= SMALL_SIDE;
            long start = System.nanoTime();
            SymmetricBox box = SymmetricBox.of(quest.symmetry, quest.side, quest.side, quest.dx, quest.dy);
            SearchResult result = new PeriodicSearch(world, quest.period, quest.dx, quest.dy, box)
                    .run(turns.apply(Math.min(isSmall ? SMALL_TURN_NANOS : quest.nanos, whole.nanosLeft())));
            if (found.addAll(result.patterns())) {
                quests.removeIf(other -> other.period == quest.period && other.dx == quest.dx && other.dy == quest.dy);
            } else {
                // The next try uses a larger square even if this try ran out of time, since a larger square often holds
                // a pattern that is easy to find.
                double nanos = result.outcome() == SearchResult.Outcome.NONE ? quest.nanos : 2 * quest.nanos;
                double spent = isSmall ? 0 : quest.spent + (double) (System.nanoTime() - start);
                quests.add(new Quest(quest.period, quest.dx, quest.dy, quest.symmetry, quest.side + 1, nanos, spent));
            }
        }
        return found;
    }
}
