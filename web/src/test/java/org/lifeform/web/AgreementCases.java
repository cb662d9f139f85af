package org.lifeform.web;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.lifeform.LifeException;
import org.lifeform.engine.Universe;
import org.lifeform.format.BoardNotation;
import org.lifeform.format.Format;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Wording;

/**
 * Writes cases for the browser tests, as JSON: the text of a pattern, a number of generations, and what the JVM makes of
 * them. That is the RLE of the result, or the sentence with which the text is refused.
 */
final class AgreementCases {
    private static final List<String> NAMED_RULES = List.of(
            "Conway",
            "HighLife",
            "Amoeba",
            "Friendly",
            "Morphing",
            "LifeHistory",
            "WireWorld",
            "JvN29",
            "Bosco",
            "B03/S23",
            "B2-a/S12",
            "R12,C2,S150-280,B170-230,NM",
            "R1,C2,S2-3,B3,NW121101111");

    private static final List<String> BOARDS = List.of("P90,70", "T130,50", "K64*,48", "C70,70", "T0,60", "P900,900");

    private static final String TABLE = """
        x = 9, y = 2, rule = Spread
        3A2.4B$A.B.A.B.A!
        @RULE Spread

        The blank line above is kept too.
        @TABLE
        n_states:3
        neighborhood:vonNeumann
        symmetries:rotate4
        0,1,0,0,0,2
        020001
        1,2,2,0,0,0
        """;

    private static final long LARGEST_FILE = 200_000;

    private final Random random;
    private final List<String> cases = new ArrayList<>();

    private AgreementCases(long seed) {
        random = new Random(seed);
    }

    /** Takes the file to write, a seed, the number of random rules, and any folders of pattern files to read too. */
    public static void main(String[] arguments) throws IOException {
        AgreementCases all = new AgreementCases(Long.parseLong(arguments[1]));
        NAMED_RULES.forEach(name -> all.addSoups(Rule.parse(name)));
        for (int i = Integer.parseInt(arguments[2]); i > 0; i--) {
            all.addSoups(all.randomRule(i));
        }
        all.add(TABLE, BigInteger.valueOf(70));
        all.addLongRuns();
        for (String folder : List.of(arguments).subList(3, arguments.length)) {
            all.addFiles(Path.of(folder));
        }
        Files.writeString(Path.of(arguments[0]), "[" + String.join(",\n", all.cases) + "]");
    }

    private Rule randomRule(int number) {
        return switch (number % 6) {
            case 0 -> Rule.parse("B3" + digits(4, 8) + "/S" + digits(0, 8));
            case 1 -> Rule.parse("B" + digits(2, 8) + "/S" + digits(0, 8) + "/C" + (3 + random.nextInt(20)));
            case 2 ->
                Rule.parse("B2" + "aceikn".charAt(random.nextInt(6)) + "3-" + "jqry".charAt(random.nextInt(4)) + "/S"
                        + digits(1, 5));
            case 3 -> Rule.parse("B2" + digits(3, 6) + "/S" + digits(0, 6) + "H");
            default -> Rule.of(randomType());
        };
    }

    private String digits(int least, int most) {
        return IntStream.of(counts(least, most)).mapToObj(String::valueOf).collect(Collectors.joining());
    }

    private int[] counts(int least, int most) {
        return IntStream.rangeClosed(least, most)
                .filter(count -> random.nextInt(3) == 0)
                .toArray();
    }

    private CellType randomType() {
        Neighbourhood.Shape[] shapes = Neighbourhood.Shape.values();
        Neighbourhood neighbourhood = Neighbourhood.of(shapes[random.nextInt(shapes.length)], 1 + random.nextInt(5));
        return CellType.named("Random")
                .symbols('R', 'r')
                .neighbourhood(neighbourhood)
                .survives(counts(0, neighbourhood.size()))
                .born(counts(2, neighbourhood.size()))
                .becomes("Amoeba", 1)
                .build();
    }

    /** Adds a soup on the plane and one on a board. They are large enough that the compiled kernel is worth using. */
    private void addSoups(Rule rule) {
        Pattern.Builder cells = Pattern.builder(rule);
        for (int i = 0; i < 1200; i++) {
            cells.set(random.nextInt(60), random.nextInt(46), 1 + random.nextInt(rule.stateCount() - 1));
        }
        Pattern soup = cells.build();
        for (Board board : List.of(Board.PLANE, BoardNotation.parse(BOARDS.get(random.nextInt(BOARDS.size()))))) {
            add(rle(soup.withBoard(board)), BigInteger.valueOf(20 + random.nextInt(1 + 100 / rule.range())));
        }
    }

    /** Adds runs that only HashLife, or the skipping of a board's repeats, can finish. */
    private void addLongRuns() {
        for (String rule : List.of("B3/S23", "B38/S238", "B3/S2-i34q")) {
            Pattern soup = Pattern.random(Rule.parse(rule), Board.wrapped(24, 24), 0.4, random.nextLong());
            add(rle(soup), BigInteger.valueOf(random.nextLong() >>> 20));
            if (!rule.contains("-")) {
                add(rle(soup.withBoard(Board.PLANE)), BigInteger.valueOf(random.nextInt(1 << 30)));
            }
        }
        add(rle(Patterns.bundled("copperhead")), BigInteger.ONE.shiftLeft(100).add(BigInteger.TEN));
    }

    private void addFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String text = Files.size(file) > LARGEST_FILE
                        ? ""
                        : new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                if (!text.isEmpty() && !text.contains("\0") && !text.contains("\ufffd")) {
                    add(text, BigInteger.valueOf(3));
                }
            }
        }
    }

    private void add(String text, BigInteger generations) {
        String expected;
        try (Universe universe = Universe.of(new PatternLoader(warning -> {}).parse(text, "the pattern"))) {
            universe.advance(generations, () -> false);
            expected = rle(universe.snapshot());
        } catch (LifeException refusal) {
            expected = Wording.sentence(refusal);
        }
        cases.add("{\"text\": \"%s\", \"generations\": \"%s\", \"expected\": \"%s\"}"
                .formatted(StringEscapeUtils.escapeJson(text), generations, StringEscapeUtils.escapeJson(expected)));
    }

    private static String rle(Pattern pattern) {
        return Patterns.toText(pattern, Format.RLE, warning -> {});
    }
}
