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
import org.lifeform.marking.mistake.Fault;
import org.lifeform.marking.mistake.Faults;
import org.lifeform.marking.mistake.Mistake;
import org.lifeform.marking.mistake.SimulatedStudent;
import org.lifeform.pattern.Board;
import org.lifeform.rule.Rule;

/** Picks soups for a set until every count of neighbours has arisen in every state, and every known fault has shown. */
final class FaultSearch {
    /** Cells that the soups of one round may hold in all. */
    private static final int WORK_PER_ROUND = 12_000;

    /** What the smallest soup counts as, since each costs something to start. */
    private static final int LEAST_WORK = 1000;

    private static final int MOST_ROUNDS = 300;
    private static final int ROUNDS_FOR_FAULTS = 10;
    private static final int ROUNDS_FOR_LIVELY_SOUPS = 150;
    private static final int MOST_SOUPS = 24;

    private final Rule rule;
    private final List<Fault> faults;
    private final Set<Goal> goals = new LinkedHashSet<>();
    private final Set<Mistake> unseen = EnumSet.noneOf(Mistake.class);

    private sealed interface Goal {}

    /** A wrong outcome for a count shows at once wherever that count arises, which saves hundreds of replays. */
    private record Count(int state, int neighbours) implements Goal {}

    /** That a case shows a fault, or shows it in a way that no other mistake does. */
    private record Shown(Fault fault, boolean apart) implements Goal {}

    /** It goes on from a first case, which runs until cells are old, as no soup does. */
    FaultSearch(Exercise first) {
        this.rule = first.rule();
        this.faults = Faults.named(first.assignment, rule);
        for (Fault fault : faults) {
            goals.addAll(List.of(new Shown(fault, false), new Shown(fault, true)));
            unseen.add(fault.mistake());
        }
        for (int state = 0; state < rule.stateCount(); state++) {
            for (int count = 0; count < rule.transition(state).inputs(); count++) {
                goals.add(new Count(state, count));
            }
        }
        if (first.width() == first.height()) {
            // Either the set has thin boards too, or its only board is one on which this does no harm.
            unseen.remove(Mistake.WIDTH_AND_HEIGHT_SWAPPED);
        }
        reach(faultsShown(first));
        reach(counts(first));
    }

    /** Each round adds the best of some soups at reaching the goals that are left. */
    List<Exercise> find(Supplier<Exercise> soups, Consumer<String> warnings) {
        List<Exercise> found = new ArrayList<>();
        for (int round = 0; !goals.isEmpty() && round < MOST_ROUNDS && found.size() < MOST_SOUPS; round++) {
            Exercise best = null;
            Set<Goal> most = Set.of();
            for (int work = 0; work < WORK_PER_ROUND; ) {
                Exercise soup = soups.get();
                work += Math.max(LEAST_WORK, soup.size());
                if (CaseMaker.isLively(soup) || round >= ROUNDS_FOR_LIVELY_SOUPS) {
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
            if (round == ROUNDS_FOR_FAULTS) {
                goals.removeIf(Shown.class::isInstance);
            }
        }
        List<String> missed =
                new ArrayList<>(unseen.stream().map(Mistake::toString).toList());
        for (Goal goal : goals) {
            if (goal instanceof Count count) {
                missed.add(Faults.cell(rule, count.state, count.neighbours));
            }
        }
        if (!missed.isEmpty()) {
            warnings.accept("no " + rule.typeName(0) + " case was found that shows " + missed.get(0)
                    + (missed.size() > 1 ? " (" + missed.size() + " possible mistakes go untested)" : ""));
        }
        return found;
    }

    private void reach(Set<Goal> reached) {
        goals.removeAll(reached);
        for (Goal goal : reached) {
            if (goal instanceof Shown shown) {
                unseen.remove(shown.fault.mistake());
            }
        }
    }

    private Set<Goal> faultsShown(Exercise exercise) {
        Map<Fault, List<List<String>>> printed = new HashMap<>();
        Function<Fault, List<List<String>>> replay = fault -> printed.computeIfAbsent(
                fault, unused -> fault.applyTo(new SimulatedStudent(exercise)).boards());
        Set<Goal> shown = new HashSet<>();
        for (Goal goal : goals) {
            if (goal instanceof Shown wanted) {
                List<List<String>> boards = replay.apply(wanted.fault);
                Predicate<Fault> looksAlike = other -> other.mistake() != wanted.fault.mistake()
                        && replay.apply(other).equals(boards);
                if (!boards.equals(exercise.rightRows)
                        && !(wanted.apart && faults.stream().anyMatch(looksAlike))) {
                    shown.add(goal);
                }
            }
        }
        return shown;
    }

    private Set<Goal> counts(Exercise exercise) {
        Board board = exercise.start.board();
        Set<Goal> counts = new HashSet<>();
        for (BoardState cells : exercise.boards.subList(0, exercise.generations)) {
            for (int y = 0; y < cells.height(); y++) {
                for (int x = 0; x < cells.width(); x++) {
                    int state = cells.state(x, y, board);
                    counts.add(new Count(
                            state,
                            cells.liveNeighbours(x, y, rule.transition(state).neighbourhood(), board, rule)));
                }
            }
        }
        return counts;
    }
}
