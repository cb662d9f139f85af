package org.lifeform.marking.mistake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.lifeform.marking.Marking;
import org.lifeform.marking.exercise.CountTable;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.rule.Rule;

/**
 * The known faults that, together, reproduce a student's wrong boards exactly. If different mistakes would reproduce
 * them equally well, the evidence does not tell which was made, and none is named.
 *
 * @param explained the problems on which the faults reproduce a wrong output
 */
public record Diagnosis(List<Fault> faults, List<Problem> explained) {
    public static final Diagnosis NONE = new Diagnosis(List.of(), List.of());

    /** Finds the simplest explanation of all of one program's outputs, including the right ones. */
    public static Diagnosis of(List<Marking> markings) {
        // The smallest problems are simulated first, since they rule out a suspected fault most quickly.
        List<Marking> evidence = markings.stream()
                .filter(Marking::isWhole)
                .sorted(Comparator.comparingInt(marking -> marking.problem().size()))
                .toList();
        Map<Rule, List<Marking>> byRule = evidence.stream()
                .collect(Collectors.groupingBy(
                        marking -> marking.problem().rule(), LinkedHashMap::new, Collectors.toList()));
        Diagnosis whole = search(evidence, byRule.size() == 1);
        if (!whole.faults.isEmpty() || byRule.size() == 1) {
            return whole;
        }
        // A student's program may have separate code for each cell type, so each type is now diagnosed alone.
        Map<String, Fault> faults = new LinkedHashMap<>();
        List<Problem> explained = new ArrayList<>();
        for (List<Marking> ofOneType : byRule.values()) {
            Diagnosis part = search(ofOneType, true);
            part.faults.forEach(fault -> faults.putIfAbsent(fault.advice(), fault));
            explained.addAll(part.explained);
        }
        return new Diagnosis(List.copyOf(faults.values()), explained);
    }

    private static Diagnosis search(List<Marking> evidence, boolean hasOneRule) {
        List<Marking> wrong =
                evidence.stream().filter(marking -> !marking.hasRightCells()).toList();
        if (wrong.isEmpty()) {
            return NONE;
        }
        Rule rule = wrong.get(0).problem().rule();
        List<Fault> named = Faults.named(wrong.get(0).problem().exercise, rule);
        Optional<CountTable> table = CountTable.of(rule).filter(unused -> hasOneRule);
        List<Fault> single = new ArrayList<>(named);
        table.ifPresent(counts -> single.addAll(CountFaults.changed(rule, counts)));
        wrong.stream()
                .flatMap(marking -> Faults.otherSymbols(marking).stream())
                .findFirst()
                .ifPresent(single::add);
        List<Diagnosis> fitting = fitting(alone(single), evidence, 0);
        if (fitting.isEmpty() && table.isPresent()) {
            fitting = fitting(alone(CountFaults.exchanged(rule, table.get())), evidence, 0);
        }
        if (fitting.isEmpty()) {
            fitting = fitting(inPairs(named), evidence, 0);
        }
        if (fitting.isEmpty() && hasOneRule) {
            // As a last resort, a fault need explain only most wrong outputs, as a second mistake may cause the rest.
            long telling = wrong.stream().filter(Diagnosis::isTelling).count();
            fitting = fitting(alone(named), evidence, (int) (telling - 1) / 2);
        }
        return theOnlyOne(fitting, wrong);
    }

    private static List<List<Fault>> alone(List<Fault> faults) {
        return faults.stream().map(List::of).toList();
    }

    private static List<List<Fault>> inPairs(List<Fault> faults) {
        return faults.stream()
                .flatMap(first -> faults.stream()
                        .filter(second -> first.mistake().compareTo(second.mistake()) < 0)
                        .map(second -> List.of(first, second)))
                .toList();
    }

    /** Returns the sets of faults that explain the most wrong outputs. Each may leave {@code mayMiss} unexplained. */
    private static List<Diagnosis> fitting(List<List<Fault>> suspects, List<Marking> evidence, int mayMiss) {
        List<Diagnosis> all = suspects.stream()
                .map(faults -> new Diagnosis(faults, explained(evidence, faults, mayMiss)))
                .toList();
        int most = all.stream().mapToInt(each -> each.explained.size()).reduce(1, Math::max);
        return all.stream().filter(each -> each.explained.size() == most).toList();
    }

    /**
     * Returns the problems on which the faults reproduce the student's wrong output. Returns none if more than {@code
     * mayMiss} wrong outputs stay unexplained, or if the faults would fail a problem that the student got right.
     */
    private static List<Problem> explained(List<Marking> evidence, List<Fault> faults, int mayMiss) {
        List<Problem> explained = new ArrayList<>();
        int missed = 0;
        for (Marking marking : evidence) {
            SimulatedStudent student = new SimulatedStudent(marking.problem());
            faults.forEach(fault -> fault.applyTo(student));
            if (!student.prints(marking.boards())) {
                if (marking.hasRightCells() || ++missed > mayMiss) {
                    return List.of();
                }
            } else if (!marking.hasRightCells()) {
                explained.add(marking.problem());
            }
        }
        return explained;
    }

    /** Returns the first diagnosis, unless another names different mistakes or the outputs are too weak as evidence. */
    private static Diagnosis theOnlyOne(List<Diagnosis> fitting, List<Marking> wrong) {
        if (fitting.isEmpty()) {
            return NONE;
        }
        Diagnosis first = fitting.get(0);
        // The mistake "no overcrowding" is a special case of "a wrong count", so the two do not count as rivals.
        boolean hasRival = fitting.stream()
                .skip(1)
                .anyMatch(other -> other.has(Mistake.WRONG_COUNT)
                        ? !first.has(Mistake.NO_OVERCROWDING)
                        : !other.names().equals(first.names()));
        boolean isTelling = first.has(Mistake.EVERY_CELL_DIES)
                || wrong.stream().anyMatch(each -> first.explained.contains(each.problem()) && isTelling(each));
        return hasRival || !isTelling ? NONE : first;
    }

    /** Tells whether a wrong output is useful evidence. An empty wrong board is not, as many mistakes produce one. */
    private static boolean isTelling(Marking marking) {
        return marking.wrongBoard() < 0
                || String.join("", marking.wrongRows())
                        .codePoints()
                        .anyMatch(symbol -> marking.problem().isLiveSymbol(symbol)
                                || !marking.problem().isSymbol(symbol));
    }

    private boolean has(Mistake mistake) {
        return faults.stream().anyMatch(fault -> fault.mistake() == mistake);
    }

    /** Returns the names of the mistakes as one phrase, or "" if there are none. */
    public String names() {
        return faults.stream().map(Fault::name).distinct().collect(Collectors.joining(", together with "));
    }
}
