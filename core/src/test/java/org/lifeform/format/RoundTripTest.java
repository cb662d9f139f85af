package org.lifeform.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifeform.format.Texts.cells;
import static org.lifeform.format.Texts.read;
import static org.lifeform.format.Texts.shape;
import static org.lifeform.format.Texts.write;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifeform.Limits;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class RoundTripTest {
    private static final List<String> RULES = List.of(
            "Life",
            "Friendly",
            "Morphing",
            "/2/256",
            "LifeHistory",
            "B36/S23Super",
            "Bosco's Rule",
            "W30",
            "B0123478/S01234678",
            "B0/S",
            "R2,C2,S3-4,B4,NH",
            "JvN29");

    private static final List<String> BOARDS =
            List.of("P150,101", "T120+5,99", "K100*+1,130", "K101,130*", "C99,120", "S131");
    private static final String SHAPES = "MNC2+X*H";

    /** Each looks like something else to one reader or another. */
    private static final List<String> COMMENTS = List.of(
            "#R B2/S", "", "  lined up", "Rule: B2/S", "Name: none", "Author: none", "x = 1, y = 1", "OO", "3 4");

    /** A named rule, a random one in each notation, or a random family of types. */
    private static Rule anyRule(Random random) {
        String range = "R" + (1 + random.nextInt(3)) + ",C" + (2 + random.nextInt(3)) + ",S" + random.nextInt(2)
                + "-2,4,B1,3,N";
        return switch (random.nextInt(8)) {
            case 0 -> Rule.parse("B" + Soups.hensel(random, 1) + "/S" + Soups.hensel(random, 0));
            case 1 ->
                Rule.parse(Soups.digits(random, 0, 4) + "/" + Soups.digits(random, 1, 4) + "/" + (2 + random.nextInt(9))
                        + List.of("", "V", "H").get(random.nextInt(3)));
            case 2 -> Rule.parse(Soups.map(random, 5 + 2 * random.nextInt(3)));
            case 3 -> Rule.parse(Soups.largerThanLife(random));
            case 4 -> Rule.parse(range + SHAPES.charAt(random.nextInt(SHAPES.length())));
            case 5, 6 -> Soups.family(random, 1 + random.nextInt(4), 1 + random.nextInt(3));
            default -> Rule.parse(RULES.get(random.nextInt(RULES.size())));
        };
    }

    private static void assertSame(Pattern again, Pattern pattern) {
        assertThat(again)
                .returns(pattern.rule(), Pattern::rule)
                .returns(pattern.board(), Pattern::board)
                .returns(pattern.bounds(), Pattern::bounds)
                .returns(pattern.population(), Pattern::population)
                .returns(pattern.generation(), Pattern::generation)
                .returns(pattern.name(), Pattern::name)
                .returns(pattern.author(), Pattern::author)
                .returns(pattern.comments(), Pattern::comments);
    }

    @Property(tries = 300, seed = "3")
    void whatAFormatClaimsToHoldComesBack(@ForAll long seed, @ForAll Format format) {
        Random random = new Random(seed);
        Pattern pattern = Soups.cells(random, anyRule(random), 0, 0, 6)
                .withComments(COMMENTS.subList(random.nextInt(COMMENTS.size()), COMMENTS.size()));
        String lost = format.losses(pattern).toString();
        Pattern again = read(write(pattern, format).text());
        assertThat(again.rule().equals(pattern.rule())).as(lost).isEqualTo(!lost.contains("the rule"));
        assertThat(again.comments().equals(pattern.comments())).isEqualTo(!lost.contains("the comments"));
        assertThat(again.name() + again.author()).isEmpty();
        assertThat(cells(again)).isEqualTo(cells(lost.contains("the states") ? pattern.withRule(Rule.LIFE) : pattern));
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL", "PLAINTEXT", "LIFE_105"})
    void commentsUpToTheLimitComeBackFromLinesThatGollyCanRead(Format format) {
        String longest = "é😀 ".repeat(160_000) + " ".repeat(20_000) + "o$";
        List<String> comments =
                new ArrayList<>(Collections.nCopies(format == Format.RLE ? Limits.COMMENT_LINES - 1 : 1, "a"));
        comments.add(longest);
        Pattern pattern = read("3o!").withName(longest).withComments(comments);
        String text = write(pattern, format).text();
        assertThat(text.lines()
                        .mapToInt(line -> line.getBytes(UTF_8).length)
                        .max()
                        .orElseThrow())
                .isLessThan(20_000);
        Pattern again = read(text.replace("\n", "\r\n"));
        assertThat(again.comments().equals(comments) && again.name().equals(longest))
                .isTrue();
        comments.add("a".repeat(Limits.COMMENT_CHARACTERS));
        assertThatThrownBy(() -> write(pattern.withComments(comments), format)).hasMessageContaining("comment limit");
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL"})
    void theFarthestPositionAndTheLastGenerationComeBack(Format format) {
        BigInteger far = BigInteger.TWO.pow(Limits.POSITION_BITS).subtract(BigInteger.TEN);
        Pattern pattern = read("3o$2bo$bo!")
                .moved(far, far.negate())
                .withGeneration(BigInteger.TWO.pow(Limits.NUMBER_BITS).subtract(BigInteger.ONE));
        Pattern again = pattern;
        for (Format next : List.of(format, Format.MACROCELL, Format.MACROCELL, Format.RLE, format)) {
            again = read(write(again, next).text());
            assertSame(again, pattern);
        }
        assertThatThrownBy(() -> write(pattern.moved(far.shiftLeft(9), far), format))
                .hasMessageContaining("limit");
        assertThatThrownBy(() -> write(pattern.withGeneration(far), format)).hasMessageContaining("limit");
    }

    @Test
    void theLargestFamilyOfTypesComesBack() {
        Rule rule = Soups.family(new Random(1), Limits.TYPES, 8);
        Pattern pattern = Pattern.builder(rule).set(0, 0, Limits.STATES - 1).build();
        assertSame(read(write(pattern, Format.RLE).text()), pattern);
    }

    @Test
    void aFamilyNamedLikeAnotherRuleIsNotSavedAsThatRule() {
        Rule rule = Rule.of(
                CellType.named("Life").symbols('L', 'l').becomes("Conway", 3).build());
        String text = write(Pattern.builder(rule).build(), Format.RLE).text();
        assertThat(text).contains("rule = Lifeform-Life\n");
        assertThat(TypeFiles.toGollyRule(rule)).startsWith("@RULE Lifeform-Life\n");
        assertThat(read(text).rule())
                .isEqualTo(rule)
                .isEqualTo(read(text.replace("Lifeform-Life", "Life")).rule());
    }

    @Test
    void aVeryRegularFileComesBackFromGzip(@TempDir Path folder) {
        // Stripes take a byte a cell, which passes the size at which a gzip bomb is refused.
        SparseCells.Builder stripes = new SparseCells.Builder(1);
        for (long cell = 0; cell < Limits.GZIP_FREE_BYTES * 11 / 10; cell += Long.SIZE) {
            stripes.addBits(cell % 8192, cell / 8192, 0, 0x5555555555555555L);
        }
        Pattern pattern = Pattern.of(Rule.LIFE, PlacedCells.atOrigin(stripes.build()));
        Path file = folder.resolve("stripes.rle.gz");
        Patterns.write(pattern, file, Assertions::fail);
        assertThat(file.toFile().length()).isLessThan(Limits.GZIP_FREE_BYTES / 10);
        assertSame(Patterns.read(file), pattern);
    }

    @Property(tries = 60, seed = "1")
    void rleAndMacrocellHoldEverything(@ForAll long seed, @ForAll boolean asTree) {
        Random random = new Random(seed);
        Rule rule = anyRule(random);
        Pattern pattern = Soups.cells(random, rule, random.nextInt(99), random.nextInt(99), 90)
                .withGeneration(new BigInteger(random.nextInt(90), random))
                .withName("Ünï $ !")
                .withAuthor("x = 1")
                .withComments(
                        List.of("#R B2/S", "", "  lined up", "lifeform-type: not one", "lifeform-more: nor this"));
        pattern = switch (random.nextInt(3)) {
            case 0 -> pattern.withBoard(Board.wrapped(99 + random.nextInt(99), 99 + random.nextInt(99)));
            case 1 -> pattern.withBoard(BoardNotation.parse(BOARDS.get(random.nextInt(BOARDS.size()))));
            default -> pattern.moved(new BigInteger(random.nextInt(55), random).negate(), BigInteger.valueOf(-100));
        };
        Texts.Written saved = write(pattern, asTree ? Format.MACROCELL : Format.RLE);
        Pattern again = read(saved.text());
        assertThat(saved.warnings()).isEmpty();
        assertThat(cells(again)).isEqualTo(cells(pattern));
        assertSame(again, pattern);
        String rle = write(again, Format.RLE).text();
        assertThat(rle).isEqualTo(write(pattern, Format.RLE).text());
        assertThat(rle.substring(rle.indexOf(", rule")).lines().skip(1)).allMatch(line -> line.length() <= 70);
    }

    @Property(tries = 80, seed = "2")
    void everyFormatKeepsThePositionOrSaysSo(
            @ForAll long seed,
            @ForAll Format format,
            @ForAll @IntRange(min = -70, max = 200) int left,
            @ForAll @IntRange(min = -70, max = 200) int top) {
        Pattern pattern = Soups.cells(new Random(seed), Rule.LIFE, left, top, 130);
        Texts.Written saved = write(pattern, format);
        boolean moves = format == Format.PLAINTEXT
                ? left != 0 || top != 0
                : format == Format.SIZED_LIST && (left < 0 || top < 0);
        assertThat(saved.warnings().toString().contains("position")).isEqualTo(moves);
        assertThat(cells(read(saved.text()))).isEqualTo(moves ? shape(pattern) : cells(pattern));
    }

    @Property
    void aLineEndMayStraddleTheReadersBuffer(@ForAll Format format) {
        // Short lines, so that each buffer ends at another place in one.
        Pattern pattern = read("x = 1, y = 1\n" + "o$".repeat(80_000) + "!");
        String text = write(pattern, format).text();
        for (String lineEnd : List.of("\r\n", "\r")) {
            assertThat(read(text.replace("\n", lineEnd).replace("o$", "o$" + lineEnd)))
                    .returns(pattern.bounds(), Pattern::bounds)
                    .returns(pattern.population(), Pattern::population);
        }
    }

    @Property
    void everyFormatHoldsAnEmptyPattern(@ForAll Format format) {
        assertThat(read(write(Pattern.builder(Rule.LIFE).build(), format).text())
                        .population())
                .isZero();
    }

    @Property
    void aPositionPast64BitsIsKeptOrWarnedOf(@ForAll Format format) {
        BigInteger far = BigInteger.TEN.pow(30);
        Pattern pattern = read("3o$2bo$bo!").moved(far, far.negate());
        Texts.Written saved = write(pattern, format);
        if (format == Format.RLE || format == Format.MACROCELL) {
            Pattern again = read(write(read(saved.text()), Format.MACROCELL).text());
            assertThat(again.bounds()).isEqualTo(pattern.bounds());
            assertThat(write(again, Format.RLE)).isEqualTo(write(pattern, Format.RLE));
        } else {
            assertThat(saved.warnings()).singleElement().asString().contains("position");
            assertThat(cells(read(saved.text()))).isEqualTo(shape(pattern));
        }
    }

    @Property
    void oneWarningListsAllThatIsLost(@ForAll Format format) {
        Pattern pattern = read("#CXRLE Pos=-1,0 Gen=5\n#C note\nx = 3, y = 1, rule = Morphing:T8,8\nABC!");
        String expected = switch (format) {
            case RLE, MACROCELL -> "";
            case PLAINTEXT -> "position generation states board";
            case LIFE_105 -> "generation rule states board";
            default -> "generation rule states board comments";
        };
        Texts.Written saved = write(pattern, format);
        assertThat(saved.warnings()).hasSize(expected.isEmpty() ? 0 : 1);
        for (String thing : List.of("position", "generation", "rule", "states", "board", "comments")) {
            assertThat(saved.warnings().toString().contains("the " + thing)).isEqualTo(expected.contains(thing));
        }
        assertThat(shape(read(saved.text()).withRule(Rule.LIFE))).isEqualTo("0,0 2,0");
    }
}
