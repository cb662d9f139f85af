package org.lifeform.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.format.Texts.cells;
import static org.lifeform.format.Texts.read;
import static org.lifeform.format.Texts.readWithWarnings;
import static org.lifeform.format.Texts.refusal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class ReadingTest {
    private static final String GLIDER = "1,0 2,1 0,2 1,2 2,2";

    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of("#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!", GLIDER),
                Arguments.of("\n\nx=0,y=0,rule=life,\n b o $\n# aside\n2b\no$3o! 3o$ 12 oo", GLIDER),
                Arguments.of("x = 99999999999999999999, y = 1\n.A$2.A$3A!", GLIDER),
                Arguments.of("x = 3, y = 3, rule = B3/S23 bo$2bo$3o!", GLIDER),
                Arguments.of("x = 3, y = 3 bo$2bo$3o!", GLIDER),
                Arguments.of("Code: Select all\n\n  x = 3, y = 3\n  bx$2by$3o!", GLIDER),
                Arguments.of("bo$2bo$3o!", GLIDER),
                Arguments.of("#C bare\n3o!", "0,0 1,0 2,0"),
                Arguments.of("x = 1, y = 4\no3$o!", "0,0 0,3"),
                Arguments.of("x = 1, y = 1\n1\n2bo!", "12,0"),
                Arguments.of("x = 1, y = 1\n63b2o999999999999bo!", "63,0 64,0 1000000000064,0"),
                Arguments.of("#CXRLE Pos=-5,7\nx = 2, y = 1\nbo!", "-4,7"),
                Arguments.of("#P -5 7\nx = 2, y = 1\nbo!", "-4,7"),
                Arguments.of("#R -5 7\nx = 2, y = 1\nbo!", "-4,7"),
                Arguments.of("x = 6, y = 1, rule = /2/256\nAX2pApXyO!", "0,0 1,0=24 2,0=25 3,0=25 4,0=48 5,0=255"),
                Arguments.of("x = 3, y = 1, rule = B3/S23:T10,8\n3o!", "4,4 5,4 6,4"),
                Arguments.of("x = 0, y = 0, rule = B3/S23:p10\no!", "0,0"),
                Arguments.of("x = 11, y = 1, rule = B3/S23:P10,8\no!", "0,0"),
                Arguments.of("#CXRLE Pos=-2,2\nx = 1, y = 1, rule = B3/S23:T5,5\no!", "0,4"),
                Arguments.of("!Name: Glider\n.O.\n..O\nOOO", GLIDER),
                Arguments.of(".*\n..o\n***\n\n", GLIDER),
                Arguments.of("  .O  \n  ..O\n  OOO\n", GLIDER),
                Arguments.of("!\nO\n\n…O", "0,0 3,2"),
                Arguments.of("O\n! between\nO", "0,0 0,1"),
                Arguments.of("#Life 1.05\n#D Glider\n#N\n#P -1 -1\n.*\n..*\n***", "0,-1 1,0 -1,1 0,1 1,1"),
                Arguments.of("#Life 1.05\n*\n\n.\n*\n#P 70 -3\n.*\n#P\n.*", "71,-3 0,0 1,0 0,2"),
                Arguments.of("#P 2 3\n*", "2,3"),
                Arguments.of("#Life 1.05\n#P10 10\n*\n#P-1 -2\n*", "-1,-2 10,10"),
                Arguments.of("#P-5 7\nx = 2, y = 1\nbo!", "-4,7"),
                Arguments.of("x = 3, y = 3\nbo$2bo$3o", GLIDER),
                Arguments.of("x = 3, y = 2\n3o$o\n", "0,0 1,0 2,0 0,1"),
                Arguments.of("bo$2bo$3o\n", GLIDER),
                Arguments.of("#Life 1.06\n5 -2\n6 -2", "5,-2 6,-2"),
                Arguments.of("[M2] (any text)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2", GLIDER),
                Arguments.of("[M2]\n*$\n4 0 0 0 1", "0,1"),
                Arguments.of("[M2]\n*$\n4 0 0 0 1\n#FRAMES 1\n5 0 0 0 2\n6 3 0 0 0", "-8,-7"),
                Arguments.of("[M2]\n$$$$....*$", "0,1"),
                Arguments.of("[M2]\n#R /2/3\n1 1 0 0 2\n2 0 0 0 1", "0,1 1,2=2"),
                Arguments.of("[M2]\n", ""),
                Arguments.of("xq4_153\n", "0,0 1,0 2,0 2,1 1,2"),
                Arguments.of("xp2_1w1x1y01yz1zz01", "0,0 3,0 7,0 12,0 52,0 1,10"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFileGivesItsCellsHoweverItIsEncoded(String text, String expected) {
        for (String lineEnd : new String[] {"\n", "\r\n", "\r", "\r\r\n"}) {
            assertThat(cells(read(text.replace("\n", lineEnd)))).isEqualTo(expected);
        }
        assertThat(cells(read("\ufeff" + text))).isEqualTo(expected);
        assertThat(cells(read(gzip(text.getBytes(UTF_8))))).isEqualTo(expected);
        assertThat(cells(read(gzip(text.getBytes(UTF_16))))).isEqualTo(expected);
    }

    static byte[] gzip(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    @ParameterizedTest
    @CsvSource({"xs4_33,4", "xs6_696,6", "xs7_2596,7", "xp15_4r4z4r4,12", "xq4_6frc,12", "xp30_w33z8kqrqk8zzzx33,24"})
    void anApgcodeOpensByName(String code, int population) {
        assertThat(Patterns.open(code, warning -> {}).population()).isEqualTo(population);
    }

    @Test
    void rleKeepsWhatItsHeaderSays() {
        String huge = "123456789012345678901234567890";
        Pattern pattern = read("#CXRLE Pos=-" + huge + ",2 Gen=" + huge
                + "\n#N Name\n#O Author\n#C   one [[ STEP 2 ]]\n#c two\n#Three\n#r 23/36\nx = 1, y = 1\no!\nfour");
        assertThat(cells(pattern)).isEqualTo("-" + huge + ",2");
        assertThat(pattern.generation()).isEqualTo(new BigInteger(huge));
        assertThat(pattern.name()).isEqualTo("Name");
        assertThat(pattern.author()).isEqualTo("Author");
        assertThat(pattern.comments()).containsExactly("  one [[ STEP 2 ]]", "two", "Three", "four");
        assertThat(pattern.rule().name()).isEqualTo("B36/S23");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Life without Death|B3/S012345678",
                "Day & Night|B3678/S34678",
                "B36 / S23|B36/S23",
                "B3/S 23|B3/S23",
                "R5,C0,M1,S34..58,B34..45,NM,|R5,C0,M1,S34..58,B34..45,NM",
                "B2/S:T0,0|B2/S"
            })
    void theRuleInAHeaderWinsAndIsReadWhole(String typed, String name) {
        Pattern pattern = read("#r 1/1\nx = 1, y = 1, rule = " + typed + "\no!");
        assertThat(pattern.rule().name()).isEqualTo(name);
        assertThat(pattern.board()).isEqualTo(Board.PLANE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#Life 1.05\n#R 23/36\n*",
                "#Life 1.05\n#R23/36\n*",
                "[M2]\n#RB36/S23\n",
                "[M2]\n#RHighLife\n",
                "#r23/36\nx = 1, y = 1\no!",
                "x = 1, y = 1, rule = B36/S23 # not Life\no!",
                "!Rule: B36/S23\nO",
                "!Name: a\n! rule = HighLife\nO",
                "!B36/S23\nO",
                "!Rule: HighLife (B36/S23)\nO",
                "#C Rule: 23/36\nO",
                "#R 23/36\n*",
                "Rule B36/S23\n010\n",
                "010\n\nRule: HighLife",
                "#R B36/S23\n1\n0 0",
                "Rule: B36/S23\n1\n0 0"
            })
    void aRuleIsUsedHoweverItIsNamed(String text) {
        assertThat(read(text).rule()).isEqualTo(Rule.parse("HighLife"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#RLE file\no!",
                "#R-pentomino\no!",
                "#Rows first\n1\n0 0",
                "#R pentomino\n1\n0 0",
                "!Also works in B36/S23.\nO",
                "!Rule: a cell with three neighbours is born\nO"
            })
    void aCommentThatNamesNoRuleStaysAComment(String text) {
        assertThat(read(text))
                .returns(Rule.LIFE, Pattern::rule)
                .matches(pattern -> pattern.comments().size() == 1);
    }

    @Test
    void aGenerationNeedsNoSpaceAfterItsTag() {
        assertThat(read("[M2]\n#G100\n").generation()).isEqualTo(100);
    }

    @Test
    void anRleFileCutAnywhereIsRefused() {
        Pattern gun = Patterns.bundled("gosper-gun").withComments(List.of());
        String text = Texts.write(gun, Format.RLE).text();
        for (int end = text.indexOf('=') + 1; end < text.indexOf('!'); end++) {
            assertThat(refusal(text.substring(0, end))).startsWith("in");
        }
    }

    @Test
    void aMacrocellFileIsNotExpanded() {
        Pattern pattern = read(fullTree(200));
        assertThat(pattern.population()).isEqualTo(BigInteger.TWO.pow(400));
        assertThat(read(Texts.write(pattern, Format.MACROCELL).text()).bounds()).isEqualTo(pattern.bounds());
    }

    static String fullTree(int levels) {
        StringBuilder text = new StringBuilder("[M2]\n" + "********$".repeat(8) + "\n");
        for (int level = 4; level <= levels; level++) {
            text.append(level).append((" " + (level - 3)).repeat(4)).append('\n');
        }
        return text.toString();
    }

    @Test
    void cellsOutsideTheFilesOwnBoardAreLeftOutAsInGollyWithOneWarning() {
        assertThat(readWithWarnings("x = 5, y = 1, rule = B3/S23:P3,3\n5o!").warnings())
                .singleElement()
                .asString()
                .startsWith("in: 2 cells lie outside the board");
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of("x = 3\no!", "in, line 1: expected y ="),
                Arguments.of("x = 3, y = 3, rul = B36/S23\no!", "in, line 1: expected rule ="),
                Arguments.of("x = 3, y = 3, rule =\no!", "in, line 1: the rule is empty"),
                Arguments.of("x = 3, y = 3\nrule = B36/S23\no!", "in, line 2: expected RLE cells"),
                Arguments.of("x = 3, y = 3\nbo$\n2b?o!", "in, line 3: expected RLE cells"),
                Arguments.of("x = 3, y = 3\n0bo!", "in, line 2: expected a count of 1 or more"),
                Arguments.of("x = 3, y = 3\nAB!", "in, line 2: a cell is in state 2, but the rule B3/S23"),
                Arguments.of("x = 3, y = 3\no$\nx = 3, y = 3\no!", "in, line 3: a second header"),
                Arguments.of("#CXRLE Gen=-1\nx = 1, y = 1\no!", "in, line 1: expected a generation"),
                Arguments.of("#CXRLE Pos=3\nx = 1, y = 1\no!", "in, line 1: expected the position's y"),
                Arguments.of("#C\nx = 1, y = 1, rule = NoWorld\no!", "in, line 2: unknown rule \"NoWorld\""),
                Arguments.of("#R Cobb\nx = 1, y = 1\no!", "in, line 1: unknown rule \"Cobb\""),
                Arguments.of("x = 1, y = 1, rule = Life:T30x20\no!", "cannot read the board"),
                Arguments.of(
                        "x = 3, y = 3\nbo$2bo$3", "in, line 2: it is cut short: expected b, o or $ after the count 3"),
                Arguments.of("x = 3, y = 3\nbo$2bo$3!", "cut short"),
                Arguments.of("x = 3, y = 3\nbo$2bo$\n", "cut short"),
                Arguments.of("x = 3, y = 3\nbo$2bo$2o", "cut short"),
                Arguments.of("x = 3, y = 3, rule = B3/S2", "cut short"),
                Arguments.of("x = 99, y = 1\n" + "bo".repeat(35) + "\n", "cut short"),
                Arguments.of("bo$2bo", "cut short"),
                Arguments.of("[M2]\n*$\n.*$\n4 0 0 0 2\n", "in: it is cut short"),
                Arguments.of("xs5_33", "holds 4 cells"),
                Arguments.of("x = 1, y = 1, rule = B3/S2 3\no!", "in, line 1: cannot read the rule"),
                Arguments.of("x = 1, y = 1, rule = Life without Deth\no!", "unknown rule \"Life without Deth\""),
                Arguments.of("x = 1, y = 1, rule = Life\no!\n@RULE Life\n@TABLE\n", "rule table, line 4"),
                Arguments.of("!Rule: Nowhere\nO", "in, line 1: unknown rule"),
                Arguments.of("#Life 1.05\n. *", "in, line 2: expected a row of ."),
                Arguments.of("#Life 1.05\n#P 1\n*", "in, line 2: expected x and y"),
                Arguments.of("#Life 1.06\n1 2\n3\n", "in, line 3: half a pair"),
                Arguments.of("#Life 1.06\n1 2 3\n", "in, line 2: expected one cell a line"),
                Arguments.of("[M2]\n4 0 0 0 1\n", "in, line 2: node 1 refers to node 1"),
                Arguments.of("[M2]\n*$\n5 0 0 0 1\n", "in, line 3: a node of level 5 refers to node 1 of level 3"),
                Arguments.of("[M2]\n*********$\n", "in, line 2: expected a node"),
                Arguments.of("[M2]\n*$\n4 0 0 0\n", "in, line 3: expected a node"),
                Arguments.of("[M2]\n1 0 0 0 2\n", "in, line 2: a cell is in state 2"),
                Arguments.of("[M2]\n*$\n#R B2/S\n", "in, line 3: the rule must come before the cells"),
                Arguments.of("xq4_15y", "expected a digit or a small letter"),
                Arguments.of("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "holds no cells"),
                Arguments.of("@RULE WireWorld\n@TABLE", "in: it is a Golly rule file"),
                Arguments.of("<!DOCTYPE html>\n<p>404</p>", "in: it is a web page"),
                Arguments.of("[Seedling]\nsymbols = \"Ss\"", "a file of cell types"),
                Arguments.of("PK\3\4\24\0\0\0", "in: its zip data is damaged"),
                Arguments.of("GIF89a\1\0\1\0", "in: its image data is damaged"),
                Arguments.of("\177ELF\2\1\1\0", "in: it is a binary file"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeNamesItsPlaceAndCause(String text, String message) {
        assertThat(refusal(text)).contains(message);
    }

    @Test
    void damagedGzipIsRefused() {
        byte[] packed = gzip("x = 1, y = 1\no!\n".getBytes(UTF_8));
        assertThat(refusal(Arrays.copyOf(packed, packed.length - 3)))
                .isEqualTo("cannot read in: its gzip data is cut short");
        packed[packed.length - 6]++;
        assertThat(refusal(packed)).isEqualTo("cannot read in: its gzip data is damaged");
    }

    @Test
    void controlCharactersAreSpeltOut() {
        assertThat(read("#N \033[2J\n#C a\007b\nx = 1, y = 1\no!"))
                .returns("\\x1b[2J", Pattern::name)
                .returns("a\\x07b", pattern -> pattern.comments().get(0));
        assertThat(refusal("x = 1, y = 1, rule = \033[2J\no!".getBytes(ISO_8859_1)))
                .contains("\\x1b[2J")
                .doesNotContain("\033");
    }
}
