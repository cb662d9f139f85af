package org.lifeform.marking.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lifeform.marking.Submission;
import org.lifeform.marking.Verdict;

/** Puts one student's marks into the form of {@code results.json}, which the grading site Gradescope reads. */
public final class Gradescope {
    /** The choices for when Gradescope shows students their results. The first is the default. */
    public static final List<String> VISIBILITIES = List.of("after_published", "after_due_date", "visible", "hidden");

    private Gradescope() {}

    /**
     * Returns the results of the one student who was marked. Details of the secret cases go only inside the "tests"
     * entries, since Gradescope promises to hide only those. All text is declared as plain text, so that none is shown
     * as HTML.
     */
    public static Map<String, Object> results(Marks marks, String visibility) {
        Submission submission = marks.submissions().get(0);
        List<Object> tests = new ArrayList<>();
        for (int number = 0; number < submission.markings().size(); number++) {
            tests.add(new TreeMap<>(Map.<String, Object>of(
                    "name", marks.set().cases().get(number).title(),
                    "score", marks.inPoints(submission.credit(number, marks.layoutShare())),
                    "max_score", marks.inPoints(1),
                    "status", submission.markings().get(number).verdict() == Verdict.RIGHT ? "passed" : "failed",
                    "output", Marks.asText(marks.onCase(submission, number)).strip(),
                    "visibility", visibility)));
        }
        Map<String, Object> results = new TreeMap<>(Map.of("score", marks.score(submission), "tests", tests));
        results.put("output", Marks.asText(submission.notes()));
        results.put("visibility", visibility);
        results.put("stdout_visibility", "hidden");
        for (String format : List.of("output_format", "test_output_format", "test_name_format")) {
            results.put(format, "text");
        }
        return results;
    }
}
