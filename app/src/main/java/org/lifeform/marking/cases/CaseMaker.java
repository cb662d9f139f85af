package org.lifeform.marking.cases;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.lifeform.marking.mistake.Fault;
import org.lifeform.marking.mistake.Faults;
import org.lifeform.marking.mistake.Mistake;
import org.lifeform.marking.mistake.SimulatedStudent;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** Picks a few small runs, from a seed, so that every known fault goes wrong in at least one. */
final class CaseMaker {
    private static final int DRAWS_PER_ROUND = 12;
    private static final int MOST_ROUNDS = 300;
    private static final int ROUNDS_TO_TELL_APART = 8;
    private static final int MOST_CASES = 24;

    /** Long enough for an age to pass 9. */
    private static final int FIRST_GENERATIONS = 12;

    private final Assignment assignment;
    private final Rule rule;

    /** Its sequence is fixed by Java's specification, so a seed gives the same cases everywhere. */
    private final Random random;

    private final List<Fault> named;
    private final Set<Goal> goals = new LinkedHashSet<>();

    /** That some case shows a fault, or shows it in a way that no other mistake does. */
    private record Goal(Fault fault, boolean apart) {}

    CaseMaker(Assignment assignment, Rule rule, long seed) {
        this.assignment = assignment;
        this.rule = rule;
        this.random = new Random(seed);
        this.named = Faults.named(assignment, rule);
        named.forEach(fault -> goals.addAll(List.of(new Goal(fault, false), new Goal(fault, true))));
        Faults.changedCounts(rule).forEach(fault -> goals.add(new Goal(fault, false)));
    }

    /** Each case after the first is the best of some random boards at meeting the goals that are left. */
    List<Exercise> make() {
        List<Exercise> cases = new ArrayList<>(List.of(gentle()));
        metBy(cases.get(0)).forEach(goals::remove);
        for (int round = 0; !goals.isEmpty() && round < MOST_ROUNDS && cases.size() < MOST_CASES; round++) {
            if (round == ROUNDS_TO_TELL_APART) {
                goals.removeIf(Goal::apart);
            }
            Exercise best = null;
            List<Goal> most = List.of();
            for (int draw = 0; draw < DRAWS_PER_ROUND; draw++) {
                Exercise soup = soup();
                List<Goal> met = metBy(soup);
                if (met.size() > most.size()) {
                    best = soup;
                    most = met;
                }
            }
            if (best != null) {
                cases.add(best);
                most.forEach(goals::remove);
            }
        }
        return cases;
    }

    /** The faults that no case shows, such as a wrong outcome for a count that never arose. */
    List<Fault> uncaught() {
        return goals.stream().filter(goal -> !goal.apart).map(Goal::fault).toList();
    }

    private List<Goal> metBy(Exercise exercise) {
        List<List<String>> right = exercise.boards.stream().map(exercise::rows).toList();
        boolean[][] arises = countsThatArise(exercise);
        int[][] sound = new SimulatedStudent(exercise).next;
        List<Goal> met = new ArrayList<>();
        for (Goal goal : goals) {
            SimulatedStudent student = goal.fault.applyTo(new SimulatedStudent(exercise));
            boolean shows = goal.fault.mistake() != Mistake.WRONG_COUNT && !student.prints(right);
            // A wrong count shows at once wherever that count arises, which saves hundreds of replays.
            for (int state = 0; state < arises.length; state++) {
                for (int count = 0; count < arises[state].length; count++) {
                    shows |= arises[state][count] && student.next[state][count] != sound[state][count];
                }
            }
            if (shows && (!goal.apart || standsApart(goal.fault, student.boards(), exercise))) {
                met.add(goal);
            }
        }
        return met;
    }

    private boolean standsApart(Fault fault, List<List<String>> boards, Exercise exercise) {
        return named.stream()
                .noneMatch(other -> other.mistake() != fault.mistake()
                        && other.applyTo(new SimulatedStudent(exercise)).prints(boards));
    }

    private boolean[][] countsThatArise(Exercise exercise) {
        Board board = exercise.start.board();
        boolean[][] arises = new boolean[rule.stateCount()][];
        for (int state = 0; state < arises.length; state++) {
            arises[state] = new boolean[rule.transition(state).inputs()];
        }
        for (BoardState cells : exercise.boards.subList(0, exercise.generations)) {
            for (int y = 0; y < cells.height(); y++) {
                for (int x = 0; x < cells.width(); x++) {
                    int state = cells.state(x, y, board);
                    arises[state][
                            cells.liveNeighbours(x, y, rule.transition(state).neighbourhood(), board, rule)] = true;
                }
            }
        }
        return arises;
    }

    /** A block and a blinker, placed so that a program which mixes up its coordinates still has them on its board. */
    private Exercise gentle() {
        int left = 1 + random.nextInt(2);
        int row = 6 + random.nextInt(2);
        int column = 3 + random.nextInt(3);
        Pattern.Builder cells = Pattern.builder(rule);
        for (int cell = 0; cell < 4; cell++) {
            cells.set(left + cell % 2, 1 + cell / 2, 1);
        }
        for (int cell = 0; cell < 3; cell++) {
            cells.set(column + cell, row, 1);
        }
        return exercise(cells, 12 + random.nextInt(4), 10, FIRST_GENERATIONS);
    }

    private Exercise soup() {
        int height = 4 + 2 * rule.range() + random.nextInt(5);
        int width = height + 1 + random.nextInt(6);
        int percent = 5 + random.nextInt(91);
        Pattern.Builder cells = Pattern.builder(rule);
        for (int cell = 0; cell < width * height; cell++) {
            cells.set(cell % width, cell / width, random.nextInt(100) < percent ? 1 : 0);
        }
        return exercise(cells, width, height, 4 + random.nextInt(rule.types().size() > 1 ? 17 : 5));
    }

    private Exercise exercise(Pattern.Builder cells, int width, int height, int generations) {
        Pattern start = cells.build().withBoard(Board.withDeadEdges(width, height));
        return new Exercise(assignment, start, start, BigInteger.valueOf(generations), Exercise.Course.USUAL);
    }
}
