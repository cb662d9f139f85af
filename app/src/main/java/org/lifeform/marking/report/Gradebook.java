package org.lifeform.marking.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Student;
import org.lifeform.marking.Submission;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.Case;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.mistake.Diagnosis;
import org.lifeform.marking.mistake.Fault;
import org.lifeform.marking.output.LayoutError;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * A table of marks that can be printed as text, CSV or JSON, with a row for each output or for each student.
 *
 * @param input what the programs were run on
 * @param heading the names of the CSV's columns
 */
public record Gradebook(String input, List<String> heading, List<Row> rows) {
    private static final int MOST_NAMED = 3;

    /** The marks of one output or one student in three forms: as text to read, as fields of a CSV line, and as JSON. */
    public record Row(boolean right, String text, List<Object> fields, Map<String, @Nullable Object> json) {}

    public static Gradebook ofOutputs(String input, List<Row> rows) {
        return new Gradebook(
                input, List.of("file", "verdict", "first wrong generation", "likely mistake", "layout"), rows);
    }

    public static Gradebook ofClass(Marks marks) {
        List<String> names = marks.set().cases().stream().map(Case::outputName).toList();
        List<String> heading = new ArrayList<>(List.of("student", "id", "passed", "cases", "likely mistake", "layout"));
        heading.addAll(names);
        heading.addAll(List.of("right cells", "right layout", "score", "notes"));
        String input = "the " + Figures.counted(names.size(), "case") + " in "
                + marks.set().folder().resolve(TestSet.COMMANDS);
        List<Row> rows = new ArrayList<>();
        marks.submissions().forEach(submission -> rows.add(row(submission, names, marks)));
        marks.unmarked().forEach(student -> rows.add(unmarkedRow(student, heading.size())));
        return new Gradebook(input, heading, rows);
    }

    /** Makes the row of a student who was not marked. Its score is blank, so that nobody mistakes it for a zero. */
    private static Row unmarkedRow(Student student, int columns) {
        List<Object> fields = new ArrayList<>(List.of(student.name(), student.id()));
        fields.addAll(Collections.nCopies(columns - 3, ""));
        fields.add(Marks.UNMARKED);
        Map<String, @Nullable Object> json = toJson(student, List.of(Marks.UNMARKED), false);
        json.put("score", null);
        return new Row(false, SafeText.line(student + ": " + Marks.UNMARKED), fields, json);
    }

    private static Map<String, @Nullable Object> toJson(Student student, List<String> notes, boolean right) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("student", student.name());
        json.put("id", student.id());
        json.put("notes", notes);
        json.put("right", right);
        return json;
    }

    /** Makes the row for one output. If {@code inFull}, the row's text is the whole feedback and not just one line. */
    public static Row row(String file, Marking marking, boolean inFull) {
        Diagnosis diagnosis = Diagnosis.of(List.of(marking));
        boolean unexplained = marking.wrongBoard() == 0
                && marking.problem().stepsTo(0) == 0
                && diagnosis.faults().isEmpty();
        String layout = layout(List.of(marking));
        String rest = inFull
                ? linesAfter(Feedback.on(marking, diagnosis), "")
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

    private static Row row(Submission submission, List<String> names, Marks marks) {
        List<Marking> markings = submission.markings();
        Diagnosis diagnosis = submission.diagnosis();
        boolean right = submission.passed() == markings.size();
        List<Object> fields = new ArrayList<>(List.<Object>of(
                submission.student().name(),
                submission.student().id(),
                submission.passed(),
                markings.size(),
                diagnosis.names(),
                layout(markings)));
        List<Object> outputs = new ArrayList<>();
        Map<Verdict, List<String>> failed = new EnumMap<>(Verdict.class);
        for (int i = 0; i < markings.size(); i++) {
            fields.add(markings.get(i).verdict());
            outputs.add(toJson(names.get(i), markings.get(i)));
            failed.computeIfAbsent(markings.get(i).verdict(), unused -> new ArrayList<>())
                    .add(names.get(i));
        }
        failed.remove(Verdict.RIGHT);
        BigDecimal score = marks.score(submission);
        long rightCells = submission.count(Marking::hasRightCells);
        long rightLayout = submission.count(Marking::hasRightLayout);
        fields.addAll(List.<Object>of(rightCells, rightLayout, score, String.join("; ", submission.notes())));
        StringBuilder text =
                new StringBuilder(submission.student() + ": " + submission.passed() + " of " + names.size() + " right");
        int beyondPasses = score.compareTo(marks.inPoints((double) submission.passed()));
        if (beyondPasses != 0) {
            text.append(", " + score + " points" + (beyondPasses > 0 ? " with partial credit" : ""));
        }
        failed.forEach((verdict, cases) -> text.append("; " + verdict + ": "
                + (cases.equals(names)
                        ? "all"
                        : cases.size() > MOST_NAMED ? cases.size() + " cases" : String.join(" ", cases))));
        List<String> error = markings.stream()
                .map(Marking::errorLines)
                .filter(lines -> !lines.isEmpty())
                .findFirst()
                .orElse(List.of());
        Map<String, @Nullable Object> json = toJson(submission.student(), submission.notes(), right);
        json.put("passed", submission.passed());
        json.put("cases", markings.size());
        json.put("rightCells", rightCells);
        json.put("rightLayout", rightLayout);
        json.put("score", score);
        json.put("mistakes", ids(diagnosis.faults().stream().map(Fault::mistake)));
        json.put("outputs", outputs);
        submission.notes().forEach(note -> text.append("; ").append(note));
        // When only one student is marked, the whole feedback is printed, to help in mending the program.
        boolean inFull = !right && marks.submissions().size() + marks.unmarked().size() == 1;
        String rest = inFull ? "\n\n" + marks.feedback(submission).stripTrailing() : linesAfter(error, "    ");
        return new Row(right, SafeText.line(text + remarks(diagnosis, layout(markings))) + rest, fields, json);
    }

    private static String linesAfter(List<String> lines, String indent) {
        return lines.stream().map(line -> "\n" + indent + line).collect(Collectors.joining());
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
        members.put("error", marking.errorLines());
        members.put("firstWrongGeneration", marking.firstWrongGeneration().orElse(null));
        members.put("layout", ids(marking.layoutErrors().stream().map(LayoutError::kind)));
        return members;
    }

    /** Returns the names of enum constants as the JSON spells them, such as {@code edges-wrap} for EDGES_WRAP. */
    private static List<String> ids(Stream<? extends Enum<?>> constants) {
        return constants
                .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .distinct()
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
        record Whole(String input, boolean right, List<?> results) {}
        return new Whole(input, isAllRight(), rows.stream().map(Row::json).toList());
    }

    /** Returns the marks as CSV. If any text is not ASCII, a byte-order mark is added so that Excel reads UTF-8. */
    public String csv() {
        String csv = Stream.concat(
                        Stream.of(List.<Object>copyOf(heading)), rows.stream().map(Row::fields))
                .map(fields -> fields.stream().map(Gradebook::csvField).collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining());
        return csv.chars().allMatch(c -> c < 0x80) ? csv : "\ufeff" + csv;
    }

    /** Quotes a CSV field. An apostrophe goes before a leading =, +, - or @, so that no spreadsheet runs a formula. */
    private static String csvField(Object value) {
        String text = SafeText.line(value.toString());
        if (text.matches("([A-Za-z0-9_./][\\w ./-]*)?")) {
            return text;
        }
        // Some spreadsheets split fields at semicolons, so a formula after a semicolon needs an apostrophe too.
        String guarded = text.replaceAll("(^|;)(?=[\\s\\p{Z}\"]*[=+\\-@\uff1d\uff0b\uff0d\uff20])", "$1'");
        return '"' + guarded.replace("\"", "\"\"") + '"';
    }
}
