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
 * Picks random boards for a test set, until a cell in every state has had every number of live neighbours, and a
 * program with any of the known faults would fail.
 */
final class FaultSearch {
    /** Each round tries random boards until their {@link Problem#size}s add up to this. */
    private static final int WORK_PER_ROUND = 12_000;

    /** A smaller board counts as this size, since setting any board up takes time. */
    private static final int LEAST_WORK = 1000;

    private static final int MOST_ROUNDS = 300;

    /** After this many rounds the search stops replaying faults, which is slow, and seeks only numbers of neighbours. */
    private static final int ROUNDS_FOR_FAULTS = 10;

    /** After this many rounds the search also accepts boards that die out or stop changing. */
    private static final int ROUNDS_FOR_LIVELY_SOUPS = 150;

    private static final int MOST_SOUPS = 24;

    private final Problem first;
    private final @Nullable CountTable table;
    private final List<Fault> faults;
    private final Set<Goal> goals = new LinkedHashSet<>();
    private final Set<Mistake> unseen = EnumSet.noneOf(Mistake.class);

    /** Something that at least one case of the set should achieve. */
    private sealed interface Goal {}

    /** The goal that some cell in this state has this many live neighbours, which tests that entry of the rule. */
    private record Count(int state, int neighbours) implements Goal {}

    /** The goal that a fault gives a wrong output; if {@code apart}, also one that no other mistake gives. */
    private record Shown(Fault fault, boolean apart) implements Goal {}

    /** Starts from what the set's first problem achieves. Only that one runs long enough to show faults in ages. */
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
            // Either the set's thin boards show this mistake, or every board is square and it does no harm.
            unseen.remove(Mistake.WIDTH_AND_HEIGHT_SWAPPED);
        }
        reach(faultsShown(first));
        reach(counts(first));
    }

    /** Each round tries some random boards, and keeps the one that reaches most of the remaining goals. */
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
     * The numbers of neighbours that a problem tests. If only the last board is printed, a slip in an earlier step may
     * leave no trace, so only runs of one step count, provided that the exercise allows them.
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
