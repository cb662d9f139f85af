package org.lifeform.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.lifeform.internal.Lines;

/**
 * Cuts a text that holds several patterns, one after another, into a text for each. They may be RLE, with or without a
 * header line, apgcodes, or files of another format that begin with a line such as {@code #Life 1.06}.
 */
public final class PatternBatch {
    private static final Predicate<String> RLE_HEADER = matcher("x\\s*=.*");
    private static final Predicate<String> FIRST_LINE_OF_FILE = matcher("#Life .*|\\[M2\\].*|#MCell.*|!Name:.*");
    private static final Predicate<String> RLE_CELLS = matcher("[0-9b$]*+o[0-9bo$]*+!?");
    private static final Predicate<String> APGCODE = matcher("x[spq][0-9]+_[0-9a-z_]+");

    /**
     * The text of one pattern.
     *
     * @param line the line of the whole text, counted from 1, on which it starts
     * @param text its lines, with the comments that belong to it
     */
    public record Member(int line, String text) {}

    /** Where the splitter is within the current pattern: in its opening comments, in its cells, or past its end. */
    private enum Stage {
        COMMENTS,
        CELLS,
        AFTER_RLE,
        AFTER_APGCODE
    }

    private PatternBatch() {}

    private static Predicate<String> matcher(String regex) {
        return java.util.regex.Pattern.compile(regex).asMatchPredicate();
    }

    /** Returns the patterns in a text, in order. Text that cannot be split is returned whole, unless it is empty. */
    public static List<Member> split(String text) {
        List<String> lines = Lines.of(text);
        List<Member> members = new ArrayList<>();
        Stage stage = Stage.COMMENTS;
        int start = 0;
        int afterCells = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            boolean startsFile = FIRST_LINE_OF_FILE.test(line);
            if (line.isEmpty() || (line.startsWith("#") && !startsFile)) {
                continue;
            }
            if (startsAnother(stage, line)) {
                // Comments between two patterns belong to the second.
                members.add(member(lines, start, afterCells));
                start = afterCells;
                stage = Stage.COMMENTS;
            }
            stage = startsFile ? Stage.COMMENTS : next(stage, line);
            afterCells = i + 1;
        }
        if (stage != Stage.COMMENTS) {
            members.add(member(lines, start, lines.size()));
        }
        return members;
    }

    private static boolean startsAnother(Stage stage, String line) {
        return switch (stage) {
            case COMMENTS -> false;
            case CELLS -> RLE_HEADER.test(line) || FIRST_LINE_OF_FILE.test(line);
            case AFTER_RLE -> startsAnother(Stage.CELLS, line) || RLE_CELLS.test(line) || APGCODE.test(line);
            case AFTER_APGCODE -> true;
        };
    }

    private static Stage next(Stage stage, String line) {
        if (stage == Stage.COMMENTS && APGCODE.test(line)) {
            return Stage.AFTER_APGCODE;
        }
        if (stage == Stage.AFTER_RLE || line.indexOf('!') > 0 || (stage == Stage.CELLS && line.equals("!"))) {
            return Stage.AFTER_RLE;
        }
        return line.startsWith("!") ? stage : Stage.CELLS;
    }

    private static Member member(List<String> lines, int from, int to) {
        int first = from;
        while (lines.get(first).isBlank()) {
            first++;
        }
        return new Member(first + 1, String.join("\n", lines.subList(first, to)) + "\n");
    }
}
