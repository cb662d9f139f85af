package org.lifeform.marking.cases;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.exercise.BoardState;
import org.lifeform.marking.exercise.CountTable;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.mistake.Fault;
import org.lifeform.marking.mistake.Faults;
import org.lifeform.marking.mistake.Mistake;
import org.lifeform.marking.mistake.SimulatedStudent;

/**
 * Picks random boards for a test set, with two aims. The boards must test every combination of a cell's state and its
 * number of live neighbours, and must catch a student's program that has any of the known faults.
 */
final class FaultSearch {
    /** Each round of the search tries random boards until their cells, over all generations, add up to this. */
    private static final int WORK_PER_ROUND = 12_000;

    /** Trying a board counts as at least this much work, since even a tiny board takes time to set up. */
    private static final int LEAST_WORK = 1000;

    private static final int MOST_ROUNDS = 300;

    /** After this many rounds, the search stops simulating faults, which is slow, and tests only neighbour counts. */
    private static final int ROUNDS_FOR_FAULTS = 10;

    /** After this many rounds the search also accepts boards that die out or stop changing. */
    private static final int ROUNDS_FOR_LIVELY_SOUPS = 150;

    private static final int MOST_SOUPS = 24;

    private final Problem first;
    private final @Nullable CountTable table;
    private final List<Fault> faults;
    private final Set<Goal> goals = new LinkedHashSet<>();
    private final Set<Mistake> unseen = EnumSet.noneOf(Mistake.class);

    /** Something that at least one case in the test set should test. */
    private sealed interface Goal {}

    /** The goal of testing the rule on a cell that is in a given state and has a given number of live neighbours. */
    private record Count(int state, int neighbours) implements Goal {}

    /** The goal of catching a fault. With {@code apart}, its wrong output must differ from other mistakes' too. */
    private record Shown(Fault fault, boolean apart) implements Goal {}

    /** Lists what is left to test after the set's first problem, the only one long enough to catch wrong ages. */
    FaultSearch(Problem first) {
        this.first = first;
        this.table = CountTable.of(first.rule()).orElse(null);
        this.faults = Faults.named(first.exercise, first.rule());
        for (Fault fault : faults) {
            goals.addAll(List.of(new Shown(fault, false), new Shown(fault, true)));
            unseen.add(fault.mistake());
        }
        if (table != null) {
            for (int state : table.countingStates()) {
                for (int count = 0; count <= table.neighbourhood(state).size(); count++) {
                    goals.add(new Count(state, count));
                }
            }
        }
        if (first.width() == first.height()) {
            // No warning is needed about swapping width and height. Either the test set's thin boards catch that
            // mistake, or all its boards are square and the mistake does no harm.
            unseen.remove(Mistake.WIDTH_AND_HEIGHT_SWAPPED);
        }
        reach(faultsShown(first));
        reach(counts(first));
    }

    /** Chooses boards in rounds. Each round tries some at random, and keeps the one that meets most unmet goals. */
    List<Problem> find(Supplier<Problem> soups, Consumer<String> warnings) {
        List<Problem> found = new ArrayList<>();
        for (int round = 0; !goals.isEmpty() && round < MOST_ROUNDS && found.size() < MOST_SOUPS; round++) {
            Problem best = null;
            Set<Goal> most = Set.of();
            for (int work = 0; work < WORK_PER_ROUND; ) {
                Problem soup = soups.get();
                work += Math.max(LEAST_WORK, soup.size());
                if (soup.isLively() || round >= ROUNDS_FOR_LIVELY_SOUPS) {
                    Set<Goal> reached = counts(soup);
                    reached.addAll(faultsShown(soup));
                    reached.retainAll(goals);
                    best = reached.size() > most.size() ? soup : best;
                    most = reached.size() > most.size() ? reached : most;
                }
            }
            if (best != null) {
                found.add(best);
                reach(most);
            }
            if (round >= ROUNDS_FOR_FAULTS && !found.isEmpty()) {
                goals.removeIf(Shown.class::isInstance);
            }
        }
        warnOfGoalsLeft(warnings);
        return found;
    }

    private void warnOfGoalsLeft(Consumer<String> warnings) {
        List<String> missed =
                new ArrayList<>(unseen.stream().map(Mistake::toString).toList());
        for (Goal goal : goals) {
            if (goal instanceof Count count && table != null) {
                missed.add(table.describe(count.state, count.neighbours));
            }
        }
        if (!missed.isEmpty()) {
            warnings.accept("no " + first.rule().typeName(0) + " case was found that shows " + missed.get(0)
                    + (missed.size() > 1 ? " (" + missed.size() + " possible mistakes go untested)" : ""));
        }
    }

    private void reach(Set<Goal> reached) {
        goals.removeAll(reached);
        for (Goal goal : reached) {
            if (goal instanceof Shown shown) {
                unseen.remove(shown.fault.mistake());
            }
        }
    }

    private Set<Goal> faultsShown(Problem problem) {
        Map<Fault, List<List<String>>> printed = new HashMap<>();
        Function<Fault, List<List<String>>> replay = fault -> printed.computeIfAbsent(
                fault, unused -> fault.applyTo(new SimulatedStudent(problem)).boards());
        Set<Goal> shown = new HashSet<>();
        for (Goal goal : goals) {
            if (goal instanceof Shown wanted) {
                List<List<String>> boards = replay.apply(wanted.fault);
                Predicate<Fault> looksAlike = other -> other.mistake() != wanted.fault.mistake()
                        && replay.apply(other).equals(boards);
                if (!boards.equals(problem.rightRows)
                        && !(wanted.apart && faults.stream().anyMatch(looksAlike))) {
                    shown.add(goal);
                }
            }
        }
        return shown;
    }

    /**
     * Returns the combinations of state and neighbour count that a problem tests. If only the last board is printed, an
     * error in an earlier step may leave no trace. In that case only one-step problems count, if the exercise allows
     * them.
     */
    private Set<Goal> counts(Problem problem) {
        Set<Goal> counts = new HashSet<>();
        boolean needsOneStep = problem.exercise.output().isLastOnly()
                && problem.exercise.ranges().generations().contains(1)
                && problem.rule().types().size() < 2;
        if (table == null || (needsOneStep && problem.generations != 1)) {
            return counts;
        }
        for (BoardState cells : problem.boards.subList(0, problem.generations)) {
            for (int y = 0; y < problem.height(); y++) {
                for (int x = 0; x < problem.width(); x++) {
                    int state = cells.state(x, y);
                    counts.add(new Count(state, cells.liveNeighbours(x, y, table.neighbourhood(state))));
                }
            }
        }
        return counts;
    }
}
