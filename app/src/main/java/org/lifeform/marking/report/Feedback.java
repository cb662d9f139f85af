package org.lifeform.marking.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.Case;
import org.lifeform.marking.mistake.Diagnosis;

/** Writes the full report on one wrong output, for the student. */
public final class Feedback {
    private static final int MOST_INPUT_LINES = 60;

    private Feedback() {}

    /** Returns the lines that show a case's arguments and input, so that the student can run the case again. */
    static List<String> onInput(Case one) {
        List<String> lines = new ArrayList<>(List.of("", "This is what your program was given."));
        if (!one.arguments().isEmpty()) {
            lines.addAll(("Arguments: " + one.arguments()).lines().toList());
        }
        List<String> input =
                new String(one.input(), StandardCharsets.UTF_8).lines().toList();
        if (!input.isEmpty()) {
            lines.add(
                    one.problem().exercise.usesStandardInput()
                            ? "Standard input:"
                            : "The file " + one.inputName() + ":");
            input.stream().limit(MOST_INPUT_LINES).forEach(line -> lines.add("    " + line));
        }
        if (input.size() > MOST_INPUT_LINES) {
            lines.add("(and " + (input.size() - MOST_INPUT_LINES) + " more lines; your teacher has it all in "
                    + one.inputName() + ")");
        }
        return lines;
    }

    /** Returns the explanation that follows a verdict in feedback. No line contains a control character. */
    public static List<String> on(Marking marking, Diagnosis diagnosis) {
        List<String> lines = new ArrayList<>();
        marking.errorLines().forEach(line -> lines.add("    " + line));
        if (marking.wrongBoard() >= 0) {
            lines.addAll(WrongBoard.show(marking, diagnosis.faults().isEmpty()));
        }
        if (!diagnosis.faults().isEmpty()) {
            lines.add("");
            lines.add("Likely mistake: " + diagnosis.names()
                    + ". A program with that mistake prints exactly these boards.");
            diagnosis.faults().forEach(fault -> lines.add("  " + fault.advice()));
        } else if (marking.verdict() == Verdict.WRONG_CELLS) {
            lines.add("");
            lines.add("This output does not point to any one of the known mistakes.");
        }
        if (!marking.layoutErrors().isEmpty()) {
            lines.add("");
            lines.add("Layout errors, each where it first happens:");
            marking.layoutErrors().forEach(error -> lines.add("  " + error));
        }
        return lines;
    }
}
