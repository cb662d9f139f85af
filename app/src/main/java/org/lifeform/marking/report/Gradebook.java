package org.lifeform.marking.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.internal.SafeText;
import org.lifeform.marking.Feedback;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Submission;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.CaseFolder;
import org.lifeform.marking.mistake.Diagnosis;
import org.lifeform.marking.mistake.Fault;
import org.lifeform.marking.output.LayoutError;

/**
 * Marks in each form in which they are printed, with a row for each output or for each student.
 *
 * @param input what the programs were run on
 * @param heading the names of the CSV's columns
 */
public record Gradebook(String input, List<String> heading, List<Row> rows) {
    /** The same marks as a sentence, as fields and as JSON. */
    public record Row(boolean right, String text, List<Object> fields, Map<String, @Nullable Object> json) {}

    public static Gradebook ofOutputs(String input, List<Row> rows) {
        return new Gradebook(
                input, List.of("file", "verdict", "first wrong generation", "likely mistake", "layout"), rows);
    }

    public static Gradebook ofClass(Path folder, List<CaseFolder.Case> cases, List<Submission> submissions) {
        List<String> names = cases.stream().map(CaseFolder.Case::outputName).toList();
        List<String> heading = new ArrayList<>(List.of("student", "passed", "cases", "likely mistake", "layout"));
        heading.addAll(names);
        String input = "the " + cases.size() + " cases in " + folder.resolve(CaseFolder.COMMANDS);
        return new Gradebook(
                input,
                heading,
                submissions.stream().map(each -> row(each, names)).toList());
    }

    /** The row of one output. In full, its text has all that there is to say. */
    public static Row row(String file, Marking marking, boolean inFull) {
        Diagnosis diagnosis = Diagnosis.of(List.of(marking));
        boolean unexplained = marking.wrongBoard() == 0 && diagnosis.faults().isEmpty();
        String layout = layout(List.of(marking));
        String rest = inFull
                ? Feedback.on(marking, diagnosis).stream()
                        .map(line -> "\n" + line)
                        .collect(Collectors.joining())
                : (unexplained ? "; was it run on a different input file?" : "") + remarks(diagnosis, layout);
        String generation = marking.firstWrongGeneration().map(String::valueOf).orElse("");
        Map<String, @Nullable Object> json = toJson(file, marking);
        json.put("mistakes", ids(diagnosis.faults().stream().map(Fault::mistake)));
        return new Row(
                marking.verdict() == Verdict.RIGHT,
                SafeText.line(file.equals("-") ? "standard input" : file) + ": " + marking.summary() + rest,
                List.<Object>of(file, marking.verdict(), generation, diagnosis.names(), layout),
                json);
    }

    private static Row row(Submission submission, List<String> names) {
        List<Marking> markings = submission.markings();
        Diagnosis diagnosis = submission.diagnosis();
        boolean right = submission.passed() == markings.size();
        List<Object> fields = new ArrayList<>(List.<Object>of(
                submission.student(), submission.passed(), markings.size(), diagnosis.names(), layout(markings)));
        List<Object> outputs = new ArrayList<>();
        Map<Verdict, List<String>> failed = new EnumMap<>(Verdict.class);
        for (int i = 0; i < markings.size(); i++) {
            fields.add(markings.get(i).verdict());
            outputs.add(toJson(names.get(i), markings.get(i)));
            failed.computeIfAbsent(markings.get(i).verdict(), unused -> new ArrayList<>())
                    .add(names.get(i));
        }
        failed.remove(Verdict.RIGHT);
        StringBuilder text =
                new StringBuilder(submission.student() + ": " + submission.passed() + " of " + names.size() + " right");
        failed.forEach((verdict, cases) ->
                text.append("; " + verdict + ": " + (cases.equals(names) ? "all" : String.join(" ", cases))));
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("student", submission.student());
        json.put("right", right);
        json.put("passed", submission.passed());
        json.put("cases", markings.size());
        json.put("mistakes", ids(diagnosis.faults().stream().map(Fault::mistake)));
        json.put("outputs", outputs);
        return new Row(right, SafeText.line(text + remarks(diagnosis, layout(markings))), fields, json);
    }

    private static String layout(List<Marking> markings) {
        return markings.stream()
                .flatMap(marking -> marking.layoutErrors().stream())
                .map(LayoutError::kind)
                .distinct()
                .sorted()
                .map(String::valueOf)
                .collect(Collectors.joining(", "));
    }

    private static String remarks(Diagnosis diagnosis, String layout) {
        return (diagnosis.faults().isEmpty() ? "" : "; likely mistake: " + diagnosis.names())
                + (layout.isEmpty() ? "" : "; layout: " + layout);
    }

    private static Map<String, @Nullable Object> toJson(String file, Marking marking) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        members.put("file", file);
        members.put("right", marking.verdict() == Verdict.RIGHT);
        members.put("verdict", marking.verdict());
        members.put("summary", marking.summary());
        members.put("firstWrongGeneration", marking.firstWrongGeneration().orElse(null));
        members.put("layout", ids(marking.layoutErrors().stream().map(LayoutError::kind)));
        return members;
    }

    /** Names as JSON has them, such as {@code edges-wrap}. */
    private static List<String> ids(Stream<? extends Enum<?>> constants) {
        return constants
                .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
    }

    public boolean isAllRight() {
        return rows.stream().allMatch(Row::right);
    }

    public String text() {
        long right = rows.stream().filter(Row::right).count();
        return "Input: " + SafeText.line(input) + ".\n"
                + rows.stream().map(row -> row.text + "\n").collect(Collectors.joining())
                + (rows.size() > 1 ? right + " of " + rows.size() + " are all right.\n" : "");
    }

    public Object json() {
        record Marks(String input, boolean right, List<?> results) {}
        return new Marks(input, isAllRight(), rows.stream().map(Row::json).toList());
    }

    public String csv() {
        return Stream.concat(
                        Stream.of(List.<Object>copyOf(heading)), rows.stream().map(Row::fields))
                .map(fields -> fields.stream().map(Gradebook::csvField).collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining());
    }

    /** A spreadsheet takes = + - and @ for the start of a formula, even in quotes, but not after an apostrophe. */
    private static String csvField(Object value) {
        String text = SafeText.line(value.toString());
        if (text.matches("([A-Za-z0-9_./][\\w ./-]*)?")) {
            return text;
        }
        // Where the list separator is a semicolon, what follows one in a name could start a field too.
        String guarded = text.replaceAll("(^|;)(?=[\\s\\p{Z}\"]*[=+\\-@\uff1d\uff0b\uff0d\uff20])", "$1'");
        return '"' + guarded.replace("\"", "\"\"") + '"';
    }
}
