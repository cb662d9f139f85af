package org.lifeform.format.internal;

import java.util.List;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.format.BoardNotation;
import org.lifeform.format.TypeFiles;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.internal.Lines;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** Writes the lines above a file's cells: its name, author, comments and rule. */
public final class Headers {
    /** Starts a comment that defines a cell type. */
    static final String DEFINITION = "lifeform-type: ";

    /** Starts a comment that holds a line of a rule file. */
    static final String TABLE_LINE = "lifeform-rule: ";

    /** Starts a comment that continues the line above, which was too long. */
    static final String CONTINUED = "lifeform-more: ";

    /** The prefix for the saved name of a user's rule of several cell types, if another rule has the same name. */
    private static final String FAMILY_PREFIX = "Lifeform-";

    /**
     * The most characters in a saved comment line. Golly reads anything past 20,000 bytes of a line as cells, and one
     * character can take three bytes.
     */
    private static final int LINE_CHARACTERS = 6000;

    private Headers() {}

    /** Returns a pattern's rule and board as a file gives them, such as {@code B3/S23:T30,20}. */
    public static String rule(Pattern pattern) {
        return ruleName(pattern.rule()) + BoardNotation.spell(pattern.board());
    }

    /** Returns the name to save for a rule. A user's rule gets a prefix if a different rule has the same name. */
    public static String ruleName(Rule rule) {
        if (rule.types().size() < 2) {
            return rule.name();
        }
        try {
            return (Rule.parse(rule.name()).behavesAs(rule) ? "" : FAMILY_PREFIX) + rule.name();
        } catch (LifeException namesNoOtherRule) {
            return rule.name();
        }
    }

    /**
     * Tells whether a rule name in a file means this rule. Older files have the name without the "Lifeform-" prefix.
     */
    static boolean names(String name, Rule rule) {
        return name.equals(rule.name()) || name.equals(FAMILY_PREFIX + rule.name());
    }

    /** Returns a pattern's cells in Golly's coordinates, in which the middle of a board is (0, 0). */
    public static PlacedCells centred(Pattern pattern) {
        return pattern.cells()
                .moved(-pattern.board().width() / 2, -pattern.board().height() / 2);
    }

    /** Writes the name, the author and the comments as {@code #N}, {@code #O} and {@code #C} lines. */
    public static void writeTagged(Pattern pattern, TextSink out) {
        List<String> comments = comments(pattern);
        writeField("#N ", pattern.name(), false, out);
        writeField("#O ", pattern.author(), false, out);
        for (String text : comments) {
            write(looksLikeOurs(text) ? "#D " : "#C ", text, out);
        }
    }

    /** Writes the name, author and comments as lines that start with {@code mark}, as in {@code !Name: Glider}. */
    public static void writeLabelled(Pattern pattern, String mark, TextSink out) {
        List<String> comments = comments(pattern);
        // Only the first "Name:" line is read as the name. If a comment also starts with "Name:", a name line is
        // written above it even when the name is empty.
        writeField(mark + Notes.NAME_LABEL + " ", pattern.name(), hasLabel(comments, Notes.NAME_LABEL), out);
        writeField(mark + Notes.AUTHOR_LABEL + " ", pattern.author(), hasLabel(comments, Notes.AUTHOR_LABEL), out);
        boolean plaintext = mark.equals("!");
        if (plaintext
                && (!pattern.rule().equals(Rule.LIFE)
                        || comments.stream()
                                .anyMatch(text ->
                                        !RuleResolver.namedIn("!" + text).isEmpty()))) {
            write(mark, "Rule: " + ruleName(pattern.rule()), out);
        }
        for (String text : comments) {
            // A user's comment that starts like a "lifeform-rule:" line gets a leading space, so that it is not read
            // back as a definition.
            write(mark, plaintext && looksLikeOurs(text) ? " " + text : text, out);
        }
    }

    /** Writes comments that hold a rule's table or its cell types, so that the file opens anywhere. */
    public static void writeDefinitions(Rule rule, String mark, TextSink out) {
        List<String> table = Lines.of(rule.annotations().file()).stream()
                .filter(line -> !line.isBlank())
                .toList();
        Notes.checkSize(table.size(), rule.annotations().file().length() + (long) table.size() * TABLE_LINE.length());
        table.forEach(line -> write(mark, TABLE_LINE + line, out));
        if (!CellType.builtIn().containsAll(rule.types())) {
            for (CellType type : rule.types()) {
                write(mark, DEFINITION + TypeFiles.toInlineToml(type), out);
            }
        }
    }

    private static boolean looksLikeOurs(String comment) {
        return comment.startsWith(DEFINITION) || comment.startsWith(TABLE_LINE) || comment.startsWith(CONTINUED);
    }

    private static boolean hasLabel(List<String> comments, String label) {
        return comments.stream().anyMatch(text -> text.stripLeading().startsWith(label));
    }

    private static void writeField(String mark, String text, boolean evenIfEmpty, TextSink out) {
        if (evenIfEmpty || !text.isBlank()) {
            write(mark, Notes.clean(text.replace('\n', ' ')), out);
        }
    }

    private static void write(String mark, String text, TextSink out) {
        String line = (mark + text).stripTrailing();
        for (int start = 0, end; start < line.length(); start = end) {
            end = Math.min(line.length(), start + LINE_CHARACTERS);
            end -= end < line.length() && Character.isLowSurrogate(line.charAt(end)) ? 1 : 0;
            out.line((start == 0 ? "" : (mark.startsWith("!") ? "!" : "#C ") + CONTINUED) + line.substring(start, end));
        }
    }

    /** Returns a pattern's comments, one for each line. It refuses more than could be read back. */
    static List<String> comments(Pattern pattern) {
        List<String> lines = pattern.comments().stream()
                .flatMap(comment -> Stream.of(comment.split("\n", -1)))
                .map(Notes::clean)
                .toList();
        Notes.checkSize(
                lines.size(),
                Notes.clean(pattern.name() + pattern.author()).length()
                        + lines.stream().mapToLong(String::length).sum());
        return lines;
    }
}
