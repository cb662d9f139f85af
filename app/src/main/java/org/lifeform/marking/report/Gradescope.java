package org.lifeform.marking.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lifeform.marking.Submission;
import org.lifeform.marking.Verdict;

/** Gives one student's marks the form of Gradescope's {@code results.json}. */
public final class Gradescope {
    /** When Gradescope may show a student the results. The first is the default. */
    public static final List<String> VISIBILITIES = List.of("after_published", "after_due_date", "visible", "hidden");

    private Gradescope() {}

    /**
     * The results of the first student. Anything that reveals the secret cases is put inside a test, since Gradescope
     * promises to hide only tests. Every text is declared to be plain, so that none is taken for HTML.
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
