package org.lifeform.marking.report;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lifeform.io.AtomicFile;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Student;
import org.lifeform.marking.Submission;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.export.FileKinds;
import org.lifeform.marking.mistake.Diagnosis;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * A class's marks on a test set.
 *
 * @param unmarked the students who had not been marked when marking stopped early
 * @param points the score of a right program
 * @param layoutShare the part of a case's marks, from 0 to 1, that is for its layout
 */
public record Marks(
        TestSet set, List<Submission> submissions, List<Student> unmarked, double points, double layoutShare) {
    public static final String PAGE = "class.html";
    static final String UNMARKED = "not marked";

    /** Returns a student's score in points, to two decimal places. */
    BigDecimal score(Submission submission) {
        return inPoints(IntStream.range(0, set.cases().size())
                .mapToDouble(number -> submission.credit(number, layoutShare))
                .sum());
    }

    /** Converts a number of right cases, which may be a fraction, into points. */
    BigDecimal inPoints(double cases) {
        return new BigDecimal(Figures.decimal(cases * points / set.cases().size(), 2));
    }

    /** Returns a student's feedback: the score, an example of each kind of failure, and the verdict on every case. */
    String feedback(Submission submission) {
        List<Marking> markings = submission.markings();
        List<String> lines = new ArrayList<>();
        lines.add(submission.student() + ": " + score(submission) + " of " + inPoints(markings.size()) + " points");
        boolean hasLayout = markings.stream()
                .anyMatch(each -> each.problem().exercise.output().isMarked());
        lines.add("Of " + Figures.counted(markings.size(), "case") + ", " + submission.passed()
                + (hasLayout
                        ? " are all right, " + submission.count(Marking::hasRightCells) + " have the right cells, and "
                                + submission.count(Marking::hasRightLayout) + " the right layout."
                        : " are right."));
        if (submission.count(Marking::hasRightCells) > 0
                && submission.cellCredits().stream().allMatch(credit -> credit == 0)) {
            lines.add(
                    "Right cells earn nothing here, since they are right only where the board stays the same or empties.");
        }
        submission.notes().forEach(note -> lines.add("Note: " + note + "."));
        for (int number : submission.examples()) {
            lines.addAll(List.of("", set.cases().get(number).title()));
            lines.addAll(onCase(submission, number));
        }
        lines.addAll(List.of("", "Every case:"));
        for (int number = 0; number < markings.size(); number++) {
            lines.add("  " + set.cases().get(number).title() + ": "
                    + markings.get(number).summary());
        }
        return asText(lines);
    }

    /** Returns the verdict on one case, with an explanation and the input if feedback uses it as an example. */
    List<String> onCase(Submission submission, int number) {
        Marking marking = submission.markings().get(number);
        List<String> lines = new ArrayList<>(List.of(marking.summary()));
        if (!submission.examples().contains(number)) {
            return lines;
        }
        boolean isExplained = submission.diagnosis().explained().contains(marking.problem());
        lines.addAll(Feedback.on(marking, isExplained ? submission.diagnosis() : Diagnosis.NONE));
        if (marking.verdict().dependsOnInput()) {
            lines.addAll(Feedback.onInput(set.cases().get(number)));
        }
        return lines;
    }

    static String asText(List<String> lines) {
        return lines.stream().map(line -> SafeText.line(line) + "\n").collect(Collectors.joining());
    }

    /** Writes a text file for each student, and a page for the class, into a folder that exists. */
    public void writeFeedback(Path folder) {
        Set<String> taken = new HashSet<>();
        for (Submission submission : submissions) {
            Student student = submission.student();
            String first = student.name() + (student.toString().equals(student.name()) ? "" : "_" + student.id());
            String name = first;
            // File names must differ in more than upper and lower case, which Windows and macOS ignore.
            for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                name = first + "-" + copy;
            }
            AtomicFile.write(folder.resolve(FileKinds.allowedName(name + ".txt")), feedback(submission));
        }
        AtomicFile.write(folder.resolve(PAGE), ClassPage.of(this));
    }
}
