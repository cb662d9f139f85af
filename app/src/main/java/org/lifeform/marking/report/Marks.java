package org.lifeform.marking.report;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.lifeform.io.AtomicFile;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Submission;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.mistake.Diagnosis;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * A class's marks on a test set.
 *
 * @param points the score of a right program
 * @param layoutShare the part of a case's marks, from 0 to 1, that is for its layout
 */
public record Marks(TestSet set, List<Submission> submissions, double points, double layoutShare) {
    public static final String PAGE = "class.html";

    /** The score, to two decimal places. */
    BigDecimal score(Submission submission) {
        return inPoints(submission.markings().stream()
                .mapToDouble(marking -> marking.credit(layoutShare))
                .sum());
    }

    /** The points for so many cases. */
    BigDecimal inPoints(double cases) {
        return new BigDecimal(Figures.decimal(cases * points / set.cases().size(), 2));
    }

    BigDecimal fullScore() {
        return inPoints(set.cases().size());
    }

    /** All that there is to tell a student. */
    String feedback(Submission submission) {
        List<Marking> markings = submission.markings();
        List<String> lines = new ArrayList<>();
        lines.add(submission.student() + ": " + score(submission) + " of " + fullScore() + " points");
        lines.add("Of " + markings.size() + " cases, " + submission.passed() + " are all right, "
                + submission.count(Marking::hasRightCells) + " have the right cells, and "
                + submission.count(Marking::hasRightLayout) + " the right layout.");
        for (int number : submission.examples()) {
            Marking marking = markings.get(number);
            boolean isExplained = submission.diagnosis().explained().contains(marking.exercise());
            lines.addAll(List.of("", set.cases().get(number).line(), marking.summary()));
            lines.addAll(Feedback.on(marking, isExplained ? submission.diagnosis() : Diagnosis.NONE));
        }
        lines.addAll(List.of("", "Every case:"));
        for (int number = 0; number < markings.size(); number++) {
            lines.add("  " + set.cases().get(number).line() + ": "
                    + markings.get(number).summary());
        }
        return lines.stream().map(line -> SafeText.line(line) + "\n").collect(Collectors.joining());
    }

    /** Writes a text file for each student, and a page for the class, into a folder that exists. */
    public void writeFeedback(Path folder) {
        submissions.forEach(submission -> write(folder.resolve(submission.student() + ".txt"), feedback(submission)));
        write(folder.resolve(PAGE), ClassPage.of(this));
    }

    private static void write(Path file, String text) {
        AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** The first student's marks as Gradescope's results.json has them. Every string is declared to be plain text. */
    public Map<String, Object> forGradescope() {
        Submission submission = submissions.get(0);
        List<Object> tests = new ArrayList<>();
        for (Marking marking : submission.markings()) {
            tests.add(new TreeMap<>(Map.<String, Object>of(
                    "name", set.cases().get(tests.size()).line(),
                    "score", inPoints(marking.credit(layoutShare)),
                    "max_score", inPoints(1),
                    "status", marking.verdict() == Verdict.RIGHT ? "passed" : "failed",
                    "output", (marking.summary() + "\n" + String.join("\n", marking.errorLines())).strip())));
        }
        return new TreeMap<>(Map.<String, Object>of(
                "score",
                score(submission),
                "output",
                feedback(submission),
                "output_format",
                "text",
                "test_output_format",
                "text",
                "test_name_format",
                "text",
                "tests",
                tests));
    }
}
