package org.lifeform.marking.mistake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lifeform.marking.Marking;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.rule.Rule;

/**
 * The known mistakes that reproduce a student's boards exactly.
 *
 * @param faults none; or those that each do so alone, one for each mistake; or some that do so together
 * @param together whether it takes all of them
 * @param explained the runs whose wrong boards they reproduce
 */
public record Diagnosis(List<Fault> faults, boolean together, List<Exercise> explained) {
    public static final Diagnosis NONE = new Diagnosis(List.of(), false, List.of());

    /** Finds the simplest account of one program's outputs, its right ones included. */
    public static Diagnosis of(List<Marking> markings) {
        // Small runs come first, as they rule a fault out most cheaply.
        List<Marking> evidence = markings.stream()
                .filter(Marking::isWhole)
                .sorted(Comparator.comparingInt(marking -> marking.exercise().size()))
                .toList();
        Map<Rule, List<Marking>> byRule = evidence.stream()
                .collect(Collectors.groupingBy(
                        marking -> marking.exercise().rule(), LinkedHashMap::new, Collectors.toList()));
        Diagnosis whole = search(evidence, byRule.size() == 1);
        if (!whole.faults.isEmpty() || byRule.size() == 1) {
            return whole;
        }
        // Each cell type has code of its own, and so may have mistakes of its own.
        Map<String, Fault> faults = new LinkedHashMap<>();
        List<Exercise> explained = new ArrayList<>();
        for (List<Marking> ofOneType : byRule.values()) {
            Diagnosis part = search(ofOneType, true);
            part.faults.stream()
                    .limit(part.together ? 2 : 1)
                    .forEach(fault -> faults.putIfAbsent(fault.advice(), fault));
            explained.addAll(part.explained);
        }
        return new Diagnosis(List.copyOf(faults.values()), true, explained);
    }

    private static Diagnosis search(List<Marking> evidence, boolean hasOneRule) {
        List<Exercise> wrong = evidence.stream()
                .filter(marking -> !marking.hasRightCells())
                .map(Marking::exercise)
                .toList();
        if (wrong.isEmpty()) {
            return NONE;
        }
        List<Fault> named = Faults.named(wrong.get(0).assignment, wrong.get(0).rule());
        Diagnosis found = alone(named, evidence, 0);
        if (found.faults.isEmpty() && hasOneRule) {
            found = alone(Faults.changedCounts(wrong.get(0).rule()), evidence, 0);
        }
        if (found.faults.isEmpty() && hasOneRule) {
            found = alone(Faults.exchangedCounts(wrong.get(0).rule()), evidence, 0);
        }
        found = found.faults.isEmpty() ? inPairs(named, evidence) : found;
        // A second mistake that only a few cases show, such as a read past an array, should not hide the first.
        return found.faults.isEmpty() && hasOneRule ? alone(named, evidence, (wrong.size() - 1) / 2) : found;
    }

    /** Of the faults that each explain all but a few wrong outputs, those that explain most. */
    private static Diagnosis alone(List<Fault> faults, List<Marking> evidence, int mayMiss) {
        List<Fault> found = new ArrayList<>();
        List<Exercise> most = List.of();
        for (Fault fault : faults) {
            List<Exercise> explained = explained(evidence, List.of(fault), mayMiss);
            if (explained.size() > most.size()) {
                most = explained;
                found.clear();
            }
            if (!most.isEmpty()
                    && explained.equals(most)
                    && found.stream().noneMatch(other -> other.mistake() == fault.mistake())) {
                found.add(fault);
            }
        }
        return new Diagnosis(found, false, most);
    }

    private static Diagnosis inPairs(List<Fault> faults, List<Marking> evidence) {
        for (Fault first : faults) {
            for (Fault second : faults) {
                if (first.mistake().compareTo(second.mistake()) < 0) {
                    List<Exercise> explained = explained(evidence, List.of(first, second), 0);
                    if (!explained.isEmpty()) {
                        return new Diagnosis(List.of(first, second), true, explained);
                    }
                }
            }
        }
        return NONE;
    }

    /** The wrong runs that some faults reproduce; none if they miss too many, or would spoil a right one. */
    private static List<Exercise> explained(List<Marking> evidence, List<Fault> faults, int mayMiss) {
        List<Exercise> explained = new ArrayList<>();
        int missed = 0;
        for (Marking marking : evidence) {
            SimulatedStudent student = new SimulatedStudent(marking.exercise());
            faults.forEach(fault -> fault.applyTo(student));
            if (!student.prints(marking.boards())) {
                if (marking.hasRightCells() || ++missed > mayMiss) {
                    return List.of();
                }
            } else if (!marking.hasRightCells()) {
                explained.add(marking.exercise());
            }
        }
        return explained;
    }

    /** The mistakes' names in a phrase, or "" if there are none. */
    public String names() {
        return faults.stream()
                .map(Fault::name)
                .distinct()
                .collect(Collectors.joining(together ? ", together with " : ", or "));
    }
}
