package org.lifeform.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.Json;
import org.lifeform.internal.SafeText;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Submission;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.CaseFolder;
import org.lifeform.marking.mistake.Diagnosis;
import org.lifeform.marking.output.LayoutError;

/** Prints marks as they come, a row for each output or for each student. */
final class Gradebook {
    enum Form {
        TEXT,
        CSV,
        JSON
    }

    private final Form form;
    private final List<Object> results = new ArrayList<>();
    private List<String> caseNames = List.of();
    private String input = "";
    private int rows;
    private int rightRows;

    Gradebook(Form form) {
        this.form = form;
    }

    void startOutputs(String description) {
        start(description, List.of("file", "verdict", "first wrong generation", "likely mistake", "layout"));
    }

    void startSubmissions(Path folder, List<CaseFolder.Case> cases) {
        caseNames = cases.stream().map(CaseFolder.Case::outputName).toList();
        List<String> heading = new ArrayList<>(List.of("student", "passed", "cases", "likely mistake", "layout"));
        heading.addAll(caseNames);
        start("the " + cases.size() + " cases in " + folder.resolve(CaseFolder.COMMANDS), heading);
    }

    private void start(String description, List<String> heading) {
        input = description;
        if (form == Form.TEXT) {
            print("Input: " + description + ".");
        } else if (form == Form.CSV) {
            printCsv(heading);
        }
    }

    /** Prints the only output, with all there is to say about it. */
    void addInFull(String file, Marking marking, List<String> feedback) {
        count(marking.verdict() == Verdict.RIGHT);
        print(label(file) + ": " + marking.summary());
        feedback.forEach(Gradebook::print);
    }

    void add(String file, Marking marking, Diagnosis diagnosis) {
        count(marking.verdict() == Verdict.RIGHT);
        if (form == Form.TEXT) {
            boolean unexplained = marking.startsWrong() && diagnosis.faults().isEmpty();
            print(label(file) + ": " + marking.summary()
                    + (unexplained ? "; was it run on a different input file?" : "")
                    + remarks(diagnosis, marking.slips()));
        } else if (form == Form.CSV) {
            Object generation =
                    marking.firstWrongGeneration().map(Object.class::cast).orElse("");
            printCsv(List.of(file, marking.verdict(), generation, diagnosis.names(), Marking.names(marking.slips())));
        } else {
            Map<String, @Nullable Object> members = toJson(file, marking);
            members.put("mistakes", toJson(diagnosis));
            results.add(members);
        }
    }

    void add(Submission submission) {
        List<Marking> markings = submission.markings();
        boolean right = submission.passed() == markings.size();
        count(right);
        if (form == Form.TEXT) {
            print(submission.student() + ": " + submission.passed() + " of " + markings.size() + " right"
                    + failures(markings) + remarks(submission.diagnosis(), submission.slips()));
        } else if (form == Form.CSV) {
            List<Object> row = new ArrayList<>(List.of(submission.student(), submission.passed(), markings.size()));
            row.addAll(List.of(submission.diagnosis().names(), Marking.names(submission.slips())));
            markings.forEach(marking -> row.add(marking.verdict()));
            printCsv(row);
        } else {
            List<Object> outputs = new ArrayList<>();
            for (Marking marking : markings) {
                outputs.add(toJson(caseNames.get(outputs.size()), marking));
            }
            Map<String, Object> members = new LinkedHashMap<>();
            members.put("student", submission.student());
            members.put("right", right);
            members.put("passed", submission.passed());
            members.put("cases", markings.size());
            members.put("mistakes", toJson(submission.diagnosis()));
            members.put("outputs", outputs);
            results.add(members);
        }
    }

    void finish() {
        if (form == Form.JSON) {
            Map<String, Object> members = new LinkedHashMap<>();
            members.put("input", input);
            members.put("right", isAllRight());
            members.put("results", results);
            Json.print(members);
        } else if (form == Form.TEXT && rows > 1) {
            print(rightRows + " of " + rows + " are all right.");
        }
    }

    boolean isAllRight() {
        return rightRows == rows;
    }

    private void count(boolean right) {
        rows++;
        rightRows += right ? 1 : 0;
    }

    private static String label(String file) {
        return file.equals("-") ? "standard input" : file;
    }

    private String failures(List<Marking> markings) {
        StringBuilder text = new StringBuilder();
        for (Verdict verdict : Verdict.values()) {
            List<String> names = new ArrayList<>();
            for (int i = 0; i < markings.size(); i++) {
                if (verdict != Verdict.RIGHT && markings.get(i).verdict() == verdict) {
                    names.add(caseNames.get(i));
                }
            }
            if (!names.isEmpty()) {
                text.append("; ")
                        .append(verdict)
                        .append(": ")
                        .append(names.size() == markings.size() ? "all" : String.join(" ", names));
            }
        }
        return text.toString();
    }

    private static String remarks(Diagnosis diagnosis, List<LayoutError> slips) {
        return (diagnosis.faults().isEmpty() ? "" : "; likely mistake: " + diagnosis.names())
                + (slips.isEmpty() ? "" : "; layout: " + Marking.names(slips));
    }

    private static Map<String, @Nullable Object> toJson(String file, Marking marking) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        members.put("file", file);
        members.put("right", marking.verdict() == Verdict.RIGHT);
        members.put("verdict", marking.verdict());
        members.put("summary", marking.summary());
        members.put("firstWrongGeneration", marking.firstWrongGeneration().orElse(null));
        members.put(
                "layout", marking.slips().stream().map(slip -> slip.kind().id()).toList());
        return members;
    }

    private static List<String> toJson(Diagnosis diagnosis) {
        return diagnosis.faults().stream().map(fault -> fault.mistake().id()).toList();
    }

    private static void printCsv(List<?> fields) {
        print(fields.stream().map(Gradebook::csvField).collect(Collectors.joining(",")));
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

    private static void print(String line) {
        System.out.print(SafeText.line(line) + "\n");
    }
}
