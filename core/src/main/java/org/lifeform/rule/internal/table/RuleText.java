package org.lifeform.rule.internal.table;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.lifeform.LifeException;
import org.lifeform.text.SafeText;

/** Holds the lines of a rule file, or of one of its sections, and the file's name for error messages. */
record RuleText(String source, List<Line> lines) {
    /** A line and its number in the file. */
    record Line(long number, String text) {}

    /** Returns the first section that has one of these headings, with its heading line, or no lines if none does. */
    RuleText section(String... headings) {
        List<Line> rest = lines.stream()
                .dropWhile(line -> !List.of(headings).contains(line.text))
                .toList();
        long length = rest.stream()
                .skip(1)
                .takeWhile(line -> !line.text.startsWith("@"))
                .count();
        return new RuleText(source, rest.stream().limit(length + 1).toList());
    }

    /** Returns the lines below the section's heading, without comments and blank lines. */
    List<Line> body() {
        return lines.stream()
                .skip(1)
                .map(line -> new Line(
                        line.number, StringUtils.substringBefore(line.text, '#').strip()))
                .filter(line -> !line.text.isEmpty())
                .toList();
    }

    Line last() {
        return lines.get(lines.size() - 1);
    }

    LifeException expected(Line line, String what, String found) {
        return new LifeException(SafeText.line(source) + ", line " + line.number + ": expected " + what + ", found "
                + (found.isEmpty() ? "nothing" : SafeText.quote(found)));
    }

    int number(Line line, String text, String what, int least, int most) {
        int value = NumberUtils.toInt(text.strip(), -1);
        if (value < least || value > most) {
            throw expected(line, what + " from " + least + " to " + most, text.strip());
        }
        return value;
    }
}
