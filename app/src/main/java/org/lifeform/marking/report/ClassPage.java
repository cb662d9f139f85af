package org.lifeform.marking.report;

import static org.lifeform.marking.report.Html.escape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Submission;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.mistake.Diagnosis;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** Writes one HTML page for a class, with the commonest mistakes and then each student's score and feedback. */
final class ClassPage {

    private static final String HEAD = Html.HEAD + """
        <title>Marks</title>
        <style>
        :root { color-scheme: light dark; font-family: system-ui, sans-serif }
        body { max-width: 90em; margin: 2em auto; padding: 0 1em }
        table { border-collapse: collapse; width: 100% }
        th, td { text-align: left; vertical-align: top; padding: .3em .6em; border-bottom: 1px solid #8886 }
        th { white-space: nowrap }
        pre { width: 0; min-width: 100%; overflow-x: auto }
        summary { cursor: pointer }
        </style>
        <h1>Marks</h1>
        """;

    private ClassPage() {}

    static String of(Marks marks) {
        Map<String, List<String>> whoMade = new TreeMap<>();
        StringBuilder students = new StringBuilder();
        int allRight = 0;
        for (Submission submission : marks.submissions()) {
            Set<String> mistakes = mistakes(submission);
            mistakes.forEach(mistake -> whoMade.computeIfAbsent(mistake, unused -> new ArrayList<>())
                    .add(submission.student().name()));
            allRight += mistakes.isEmpty() ? 1 : 0;
            students.append(row(
                            submission.student().name(),
                            submission.student().id(),
                            marks.score(submission),
                            submission.passed(),
                            String.join("; ", submission.notes())))
                    .append("<td><details><summary>"
                            + escape(mistakes.isEmpty() ? "right" : String.join("; ", mistakes)) + "</summary><pre>"
                            + escape(marks.feedback(submission)) + "</pre></details>\n");
        }
        marks.unmarked()
                .forEach(student -> students.append(row(student.name(), student.id(), "", "", Marks.UNMARKED, ""))
                        .append('\n'));
        String commonest = whoMade.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .map(entry -> row(entry.getKey(), entry.getValue().size(), String.join(", ", entry.getValue())) + "\n")
                .collect(Collectors.joining());
        return HEAD
                + String.format(
                        Locale.ROOT,
                        """
        <p>%d of %d are all right, on %s.</p>
        <h2>Commonest mistakes</h2>
        <table>
        <tr><th>Mistake<th>Students<th>Who
        %s</table>
        <h2>Students</h2>
        <table>
        <tr><th>Student<th>ID<th>Score<th>Cases right<th>Notes<th style="width: 55%%">Feedback
        %s</table>
        </html>
        """,
                        allRight,
                        marks.submissions().size(),
                        Figures.counted(marks.set().cases().size(), "case"),
                        commonest,
                        students);
    }

    private static Set<String> mistakes(Submission submission) {
        Diagnosis diagnosis = submission.diagnosis();
        Set<String> mistakes = new LinkedHashSet<>();
        diagnosis.faults().forEach(fault -> mistakes.add(fault.name()));
        for (Marking marking : submission.markings()) {
            marking.layoutErrors().forEach(error -> mistakes.add("layout: " + error.kind()));
            boolean isAlreadyListed = marking.verdict() == Verdict.RIGHT
                    || marking.verdict() == Verdict.WRONG_LAYOUT
                    || diagnosis.explained().contains(marking.problem());
            if (!isAlreadyListed) {
                mistakes.add(
                        marking.verdict() + (marking.verdict() == Verdict.WRONG_CELLS ? ", by no known mistake" : ""));
            }
        }
        return mistakes;
    }

    private static String row(Object... cells) {
        return Stream.of(cells)
                .map(cell -> "<td>" + escape(SafeText.line(cell.toString())))
                .collect(Collectors.joining("", "<tr>", ""));
    }
}
