package org.lifeform.marking.mistake;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.Exercise;

/**
 * The known mistakes that reproduce a student's boards exactly.
 *
 * @param faults none; or those that each do so alone, one for each mistake; or two that do so together
 * @param together whether it takes all of them
 */
public record Diagnosis(List<Fault> faults, boolean together) {
    static final Diagnosis NONE = new Diagnosis(List.of(), false);

    /** Finds the simplest account of one program's outputs, its right ones included. */
    public static Diagnosis of(List<Marking> markings) {
        List<Marking> evidence = new ArrayList<>();
        for (Marking marking : markings) {
            if (!marking.boards().isEmpty() && marking.verdict() != Verdict.ENDLESS) {
                // Wrong outputs come first, as they rule a fault out soonest.
                evidence.add(marking.hasRightBoards() ? evidence.size() : 0, marking);
            }
        }
        if (evidence.isEmpty() || evidence.get(0).hasRightBoards()) {
            return NONE;
        }
        Exercise exercise = evidence.get(0).exercise();
        if (!evidence.stream().allMatch(marking -> marking.exercise().rule().equals(exercise.rule()))) {
            return NONE;
        }
        List<Fault> named = Faults.named(exercise.assignment, exercise.rule());
        for (List<Fault> tier :
                List.of(named, Faults.changedCounts(exercise.rule()), Faults.exchangedCounts(exercise.rule()))) {
            List<Fault> found = new ArrayList<>();
            for (Fault fault : tier) {
                boolean isNew = found.stream().noneMatch(other -> other.mistake() == fault.mistake());
                if (isNew && reproduces(evidence, List.of(fault))) {
                    found.add(fault);
                }
            }
            if (!found.isEmpty()) {
                return new Diagnosis(found, false);
            }
        }
        for (Fault first : named) {
            for (Fault second : named) {
                if (first.mistake().compareTo(second.mistake()) < 0 && reproduces(evidence, List.of(first, second))) {
                    return new Diagnosis(List.of(first, second), true);
                }
            }
        }
        return NONE;
    }

    private static boolean reproduces(List<Marking> evidence, List<Fault> faults) {
        for (Marking marking : evidence) {
            SimulatedStudent student = new SimulatedStudent(marking.exercise());
            faults.forEach(fault -> fault.applyTo(student));
            if (!student.prints(marking.boards())) {
                return false;
            }
        }
        return true;
    }

    /** The mistakes' names in a phrase, or "" if there are none. */
    public String names() {
        return faults.stream().map(Fault::name).collect(Collectors.joining(together ? ", together with " : ", or "));
    }
}
