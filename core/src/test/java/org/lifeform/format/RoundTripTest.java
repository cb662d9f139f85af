package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.format.Texts.cells;
import static org.lifeform.format.Texts.read;
import static org.lifeform.format.Texts.shape;
import static org.lifeform.format.Texts.write;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class RoundTripTest {
    private static final List<String> RULES =
            List.of("Life", "B2-a/S12", "Friendly", "Morphing", "345/2/4", "/2/256", "LifeHistory", "Bosco's Rule");

    @Property(tries = 60, seed = "1")
    void rleAndMacrocellHoldEverything(@ForAll long seed, @ForAll boolean asTree) {
        Random random = new Random(seed);
        Rule rule = Rule.parse(RULES.get(random.nextInt(RULES.size())));
        Pattern pattern = Soups.cells(random, rule, random.nextInt(99), random.nextInt(99), 90)
                .withGeneration(new BigInteger(random.nextInt(90), random))
                .withName("Ünï $ !")
                .withAuthor("x = 1")
                .withComments(List.of("#R B2/S", "", "  lined up", "lifeform-type: not one"));
        pattern = switch (random.nextInt(3)) {
            case 0 -> pattern.withBoard(Board.wrapped(99 + random.nextInt(99), 99 + random.nextInt(99)));
            case 1 -> pattern.withBoard(Board.withDeadEdges(99 + random.nextInt(99), 99 + random.nextInt(99)));
            default -> pattern.moved(new BigInteger(random.nextInt(55), random).negate(), BigInteger.valueOf(-100));
        };
        Texts.Written saved = write(pattern, asTree ? Format.MACROCELL : Format.RLE);
        Pattern again = read(saved.text());
        assertThat(saved.warnings()).isEmpty();
        assertThat(cells(again)).isEqualTo(cells(pattern));
        assertThat(again)
                .returns(pattern.rule(), Pattern::rule)
                .returns(pattern.board(), Pattern::board)
                .returns(pattern.generation(), Pattern::generation)
                .returns(pattern.name(), Pattern::name)
                .returns(pattern.author(), Pattern::author)
                .returns(pattern.comments(), Pattern::comments);
        String rle = write(again, Format.RLE).text();
        assertThat(rle).isEqualTo(write(pattern, Format.RLE).text());
        assertThat(rle.substring(rle.indexOf(", rule")).lines()).allMatch(line -> line.length() <= 70);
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
            case PLAINTEXT -> "position generation rule states board";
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
