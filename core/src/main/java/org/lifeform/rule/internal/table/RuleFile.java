package org.lifeform.rule.internal.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.internal.Lines;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Annotations;
import org.lifeform.rule.internal.Diagram;
import org.lifeform.rule.internal.Transition;
import org.lifeform.text.SafeText;

/** Golly's {@code .rule} file: a table or a tree, with colours and names for the states. */
public final class RuleFile {
    private static final String COLOURS = "@COLORS";
    private static final String NAMES = "@NAMES";
    /** Matches tabs and other white space, which are turned into spaces so that saving does not escape them. */
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{javaWhitespace}&&[^ ]]");

    /** A section heading such as {@code @TABLE}, which may have spaces around it. */
    private static final Pattern HEADING = Pattern.compile(" *@[A-Z]+ *");

    private static final int RED = 0xff0000;
    private static final int YELLOW = 0xffff00;

    private final RuleText text;

    /** Makes a rule file from its lines. Errors name it {@code source}, and count lines from {@code firstLine}. */
    public RuleFile(String source, long firstLine, List<String> lines) {
        this.text = new RuleText(
                source,
                IntStream.range(0, lines.size())
                        .mapToObj(i -> new RuleText.Line(firstLine + i, tidied(lines.get(i))))
                        .toList());
    }

    private static String tidied(String line) {
        String spaced = SafeText.line(ODD_SPACE.matcher(line).replaceAll(" "));
        return HEADING.matcher(spaced).matches() ? spaced.strip() : spaced;
    }

    /** Returns the name on the {@code @RULE} line, or "" if there is none. */
    public String name() {
        return text.lines().stream()
                .map(RuleText.Line::text)
                .filter(line -> line.startsWith("@RULE"))
                .findFirst()
                .map(line -> line.substring("@RULE".length()).strip())
                .orElse("");
    }

    /** Tells whether the file has a table or a tree, rather than only colours and names. */
    public boolean hasTransitions() {
        return !text.section("@TABLE", "@TREE").lines().isEmpty();
    }

    /** Builds the rule. Its states' colours and names are taken from the first file in {@code looks} that has any. */
    public Rule rule(String name, List<RuleFile> looks) {
        RuleText body = text.section("@TABLE", "@TREE");
        if (body.lines().isEmpty()) {
            throw new LifeException(SafeText.line(text.source()) + ": expected a line @TABLE or @TREE");
        }
        RuleTable table = body.lines().get(0).text().contains("@TABLE") ? TableReader.read(body) : null;
        Diagram diagram = table == null ? TreeReader.read(body) : expanded(table);
        RuleText colours = first(looks, COLOURS);
        RuleText names = first(looks, NAMES);
        // The text below the @RULE line credits the rule's authors, so it is kept with the rule.
        Stream<RuleText.Line> about = text.lines().stream()
                .dropWhile(line -> !line.text().startsWith("@RULE"))
                .skip(1)
                .takeWhile(line -> !line.text().startsWith("@"));
        String carried =
                Stream.concat(about, Stream.of(body, colours, names).flatMap(section -> section.lines().stream()))
                                .map(line -> line.text().stripTrailing())
                                .collect(Collectors.joining("\n", "@RULE " + name + "\n", ""))
                                .stripTrailing()
                        + "\n";
        Annotations annotations = new Annotations(
                colours(colours, diagram.states()), names(names), Transition.NONE, null, carried, table);
        return Rule.of(name, diagram, state -> true, annotations);
    }

    private Diagram expanded(RuleTable table) {
        try {
            return TableFold.diagram(table);
        } catch (LifeException tooLarge) {
            throw new LifeException(SafeText.line(text.source()) + ": " + tooLarge.getMessage(), tooLarge);
        }
    }

    private static RuleText first(List<RuleFile> files, String heading) {
        return files.stream()
                .map(file -> file.text.section(heading))
                .filter(section -> !section.lines().isEmpty())
                .findFirst()
                .orElse(new RuleText("", List.of()));
    }

    /** Reads the states' colours. As in Golly, a malformed line is ignored, since colours do not affect the rule. */
    private static Map<Integer, Integer> colours(RuleText section, int states) {
        Map<Integer, Integer> colours = gradient(RED, YELLOW, states);
        for (RuleText.Line line : section.body()) {
            int[] numbers = Stream.of(StringUtils.split(line.text(), " \t,"))
                    .takeWhile(word -> word.matches("[0-9]{1,9}"))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            if (numbers.length >= 6) {
                colours.putAll(gradient(rgb(numbers, 0), rgb(numbers, 3), states));
            } else if (numbers.length >= 4) {
                colours.put(numbers[0], rgb(numbers, 1));
            }
        }
        colours.keySet().removeIf(state -> state >= states);
        return Map.copyOf(colours);
    }

    /** Packs red, green and blue into 0xRRGGBB. A value above 255 counts as 255. */
    private static int rgb(int[] numbers, int first) {
        return IntStream.of(numbers)
                .skip(first)
                .limit(3)
                .reduce(0, (colour, level) -> colour << 8 | Math.min(level, 255));
    }

    /** Gives state 1 one colour and the last state another, and shades the states between them. */
    private static Map<Integer, Integer> gradient(int from, int to, int states) {
        Map<Integer, Integer> colours = new HashMap<>();
        for (int state = 1; state < states; state++) {
            for (int shift = 0; shift < 24; shift += 8) {
                int start = from >> shift & 0xff;
                int change = ((to >> shift & 0xff) - start) * (state - 1) / Math.max(1, states - 2);
                colours.merge(state, (start + change) << shift, Integer::sum);
            }
        }
        return colours;
    }

    private static Map<Integer, String> names(RuleText section) {
        return section.body().stream()
                .map(line -> line.text().split("\\s+", 2))
                .filter(parts -> parts.length == 2 && parts[0].matches("[0-9]{1,3}"))
                .collect(Collectors.toUnmodifiableMap(
                        parts -> Integer.valueOf(parts[0]), parts -> parts[1], (earlier, later) -> later));
    }

    /** Reads a whole rule file, which is in UTF-8. */
    public static RuleFile read(String source, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Limits.RULE_FILE_BYTES + 1);
        if (bytes.length > Limits.RULE_FILE_BYTES) {
            throw new LifeException(SafeText.line(source) + " is past the size limit of "
                    + (Limits.RULE_FILE_BYTES >> 20) + " MB for a rule file");
        }
        return new RuleFile(
                source, 1, Lines.of(StringUtils.stripEnd(new String(bytes, StandardCharsets.UTF_8), "\r\n")));
    }

    /** Tells whether saving a pattern under a rule would embed every section of this rule file, losing none. */
    public boolean isKeptBy(Rule rule) {
        return Stream.of(rule.annotations().file().split("\n"))
                        .filter(line -> line.startsWith("@"))
                        .count()
                >= text.lines().stream()
                        .filter(line -> line.text().startsWith("@"))
                        .count();
    }
}
