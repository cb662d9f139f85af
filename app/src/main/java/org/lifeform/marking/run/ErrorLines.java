package org.lifeform.marking.run;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.marking.output.Output;
import org.lifeform.text.SafeText;

/** Picks the lines that a student needs out of what a compiler or a crashed program wrote to standard error. */
final class ErrorLines {
    private static final int MOST_LINES = 6;
    private static final int MOST_COLUMNS = 160;
    private static final int LARGEST_SOURCE = 1 << 17;
    private static final int MOST_SOURCES = 200;
    private static final String TRACEBACK = "Traceback (most recent call last):";

    /** Matches a file name and a line number in an error, in Python's form or the usual {@code Life.java:12}. */
    private static final Pattern PLACE = Pattern.compile("(?<![\\w-])([\\w-]++\\.\\w++)(?:\", line |:)(\\d{1,6})");

    /** The text of the student's own files, by name. It is read before the build, which could change them. */
    private final Map<String, String> sources = new HashMap<>();

    ErrorLines(Path program) throws IOException {
        try (Stream<Path> files = Files.walk(program)) {
            for (Path file :
                    files.filter(Files::isRegularFile).limit(MOST_SOURCES).toList()) {
                if (Files.size(file) <= LARGEST_SOURCE) {
                    sources.putIfAbsent(
                            String.valueOf(file.getFileName()),
                            new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
                }
            }
        }
    }

    /** Stops treating a file as the student's, because the teacher's file of the same name has replaced it. */
    void forget(String name) {
        sources.remove(name);
    }

    /** Returns the first lines of an error. For a Python traceback, it returns the last call and the exception. */
    List<String> of(String errors) {
        // Java prints "Picked up JAVA_TOOL_OPTIONS" on every run, so that line is dropped.
        List<String> lines = Output.withoutTerminalCodes(errors)
                .lines()
                .filter(line -> !line.isBlank() && !line.matches("(NOTE: )?Picked up \\w+_OPTIONS.*"))
                .map(line -> StringUtils.abbreviate(line, MOST_COLUMNS))
                .toList();
        int start = 0;
        for (int index = 0; index < lines.size(); index++) {
            start = lines.get(index).contains(TRACEBACK) || lines.get(index).contains("Exception in thread")
                    ? index
                    : start;
        }
        List<String> trace = lines.subList(start, lines.size());
        boolean isPython = !trace.isEmpty() && trace.get(0).contains(TRACEBACK);
        List<String> shown = new ArrayList<>(trace.subList(0, Math.min(trace.size(), MOST_LINES)));
        if (isPython && trace.size() > MOST_LINES) {
            int lastCall = trace.size() - 1;
            while (lastCall > 1 && !trace.get(lastCall).startsWith("  File ")) {
                lastCall--;
            }
            shown = new ArrayList<>(List.of(TRACEBACK, "  ..."));
            shown.addAll(trace.subList(lastCall, Math.min(trace.size(), lastCall + MOST_LINES)));
        }
        Optional<String> failing = failingLine(trace, isPython, shown);
        failing.ifPresent(shown::add);
        return shown.stream().map(SafeText::line).toList();
    }

    /** Quotes the line of the student's source at which the error arose, unless the error text already shows it. */
    private Optional<String> failingLine(List<String> trace, boolean isInnermostLast, List<String> shown) {
        List<MatchResult> places = new ArrayList<>(
                PLACE.matcher(String.join("\n", trace)).results().toList());
        if (isInnermostLast) {
            Collections.reverse(places);
        }
        for (MatchResult place : places) {
            int number = Integer.parseInt(place.group(2));
            Optional<String> code = sources.getOrDefault(place.group(1), "")
                    .lines()
                    .skip(Math.max(0, number - 1))
                    .findFirst()
                    .map(String::strip);
            if (code.isPresent()) {
                return code.filter(text -> shown.stream().noneMatch(line -> line.contains(text)))
                        .map(text -> StringUtils.abbreviate(
                                "Line " + number + " of " + place.group(1) + " is: " + text, MOST_COLUMNS));
            }
        }
        return Optional.empty();
    }
}
