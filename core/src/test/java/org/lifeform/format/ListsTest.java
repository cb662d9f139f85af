package org.lifeform.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.format.Texts.cells;
import static org.lifeform.format.Texts.read;
import static org.lifeform.format.Texts.readWithWarnings;
import static org.lifeform.format.Texts.refusal;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;

class ListsTest {
    private static final String BLINKER = "1,2 2,2 3,2";

    /** Each has @ where the count or the size goes. */
    static Stream<String> waysToSave() {
        return Stream.of(
                "@\n2 1\n2 2\n2 3\n",
                "@\r\n2 1\r\n2 2\r\n2 3\r\n",
                "@\r2 1\r2 2\r2 3",
                "\ufeff@\n2\t1\n2\t2\n2\t3\n\032",
                "@,\n2,1,\n2, 2,,\n,,\n2,3,",
                "sep=;\n@;\n2;1;\n2;2\n2;3\n",
                "\"@\"\n\"2\",\"1\"\n\"2 2\"\n'2','3'\n",
                "[@]\n(2, 1),\n[2, 2]\n{2, 3}\n",
                "@\n(2,1) (2,2) (2,3)\n",
                "@\n“2” “1”\n2\u00a02\n+2 03\n",
                "@\n2E+00,1E+00\n2.000000000000000000e+00 0.2e1\n2 3\n",
                "@\n2.0,1.0\n2.00,2\n2,3\n",
                "\n\n  @  \n\n2 1\n \n2 2\n2 3\n\n\n",
                "# a blinker\n@ # first\n# row column\n2 1 # left\n2 2#middle\n2 3\n# 4 4\n",
                "Project 4\n@\n2 1\n2 2\n2 3\n",
                "2026-12-25\n4 blinkers, 2nd try\n\"22 columns and 14 rows\",,\n@\n2 1\n2 2\n2 3\n",
                "*****\nX marks the spot\n-----\n@\n2 1\n2 2\n2 3\n",
                "Group C, row 5\n@\n2 1\n2 2\n2 3\n",
                "Column1,Column2\n@\n2 1\n2 2\n2 3\n",
                "rows,columns\n@\n2 1\n2 2\n2 3\n",
                "@\nRow,Column\n2,1\n2,2\n2,3\n",
                "@\n2 1\n2 2\n2 3\n2 2\n",
                "@ 2 1 2 2 2 3",
                "Title\n@,2,1,2,2,2,3,\n\n");
    }

    @ParameterizedTest
    @MethodSource("waysToSave")
    void everyWayToSaveGivesTheSameBoard(String text) {
        assertThat(cells(read(text.replace("@", "3")))).isEqualTo(BLINKER);
        assertThat(read(text.replace("@", "3")).board()).isEqualTo(Board.PLANE);
        assertThat(cells(read(text.replace("@", "5 7")))).isEqualTo(BLINKER);
        assertThat(read(text.replace("@", "5,7")).board()).isEqualTo(Board.withDeadEdges(7, 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void wideEncodingsNeedAMark(String encoding) {
        String text = "Café 4\r\n3\r\n2\t1\r\n2\t2\r\n2\t3\r\n";
        assertThat(cells(read(("\ufeff" + text).getBytes(Charset.forName(encoding)))))
                .isEqualTo(BLINKER);
        assertThat(refusal(text.getBytes(Charset.forName(encoding)))).contains("without a byte-order mark");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Café", "þorn", "ÿes", "Übung 3"})
    void windowsTextGivesTheSameCellsWhateverItsTitle(String title) {
        String text = title + "\n3\n2\u00a01\n“2” ‘2’\n2 3";
        assertThat(cells(read(text.getBytes(Charset.forName("windows-1252"))))).isEqualTo(BLINKER);
    }

    @Test
    void theCountMayMatchThePairsOrTheDistinctCells() {
        assertThat(cells(read("4\n2 1\n2 2\n2 3\n2 2"))).isEqualTo(BLINKER);
        assertThat(cells(read("row,column\n3\n2 1\n2 2\n2 3\n2 2"))).isEqualTo(BLINKER);
    }

    @Test
    void listsMayBeEmptyAndCountedOnesNegative() {
        assertThat(read("0").population()).isZero();
        assertThat(read("5 7").population()).isZero();
        assertThat(cells(read("2\n-1 4\n−3 -2"))).isEqualTo("-2,-3 4,-1");
    }

    @Test
    void aLongListCrossesTheBufferOnOneLineOrMany() {
        for (String separator : List.of(" ", "\r\n")) {
            StringBuilder text = new StringBuilder("30000");
            for (int i = 0; i < 30_000; i++) {
                text.append(separator).append(i / 170).append(',').append(i % 170);
            }
            assertThat(read(text.toString().getBytes(UTF_8)).population()).isEqualTo(30_000);
        }
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of("", 1, "the file is empty; expected the number of live cells"),
                Arguments.of("3\n20\n2 1\n2 2\n2 3\n", 1, "a count and a number of generations"),
                Arguments.of("#N pair\n9 9\n8 7\n", 2, "whose first pair is a cell"),
                Arguments.of("Width: 6\nHeight: 5\n2 8 14 15 20\n", 3, "gives the size in words"),
                Arguments.of("NaN,7\n4,4\n2,1\n", 1, "found \"NaN,7\""),
                Arguments.of("５,７\n4,4\n2,1\n", 1, "expected the number of live cells"),
                Arguments.of("# only a comment\n\n", 1, "the file is empty"),
                Arguments.of("\nhello\nworld\n", 2, "found \"hello\""),
                Arguments.of("Title\n4\n2 1\n2 2\n2 3\n", 2, "expected 4, found 3"),
                Arguments.of("1\n2 1\n2 2\n2 2\n", 1, "expected 1, found 3 (2 of them different)"),
                Arguments.of("0\n1 1\n", 1, "expected 0, found 1"),
                Arguments.of("2\n2 1\n2\n2 3\n", 3, "half a pair"),
                Arguments.of("5\n7\n30\n2\n2 1\n", 4, "expected 2, found 1"),
                Arguments.of("5\n7\n30\n1\n1\n2 1\n", 5, "half a pair"),
                Arguments.of("5\n7\n5 1\n", 3, "the first two numbers, from line 1, were taken as the size"),
                Arguments.of("1\n2\n3\n", 1, "a cell split over two lines"),
                Arguments.of("11\n11\n", 1, "the rows of a picture"),
                Arguments.of("5 7\n2 1\n2 2\n0 1 0 0\n", 4, "look like a row of a picture"),
                Arguments.of("[[1,1],[0,0]]", 1, "look like a row of a picture"),
                Arguments.of("3 4\n3 5\n4 4\n", 2, "Either this sized list is mistyped, or the list has no head"),
                Arguments.of("0 4\n0 5\n", 1, "Either this sized list is mistyped, or the list has no head"),
                Arguments.of("Rows: 9\nColumns: 9\n3 4\n1 2\n", 3, "could be the count or size"),
                Arguments.of("5 7\r2 1 2\r", 2, "half a pair"),
                Arguments.of("2\n2 1\ntwo 3\n", 3, "expected a row and a column, as whole numbers, found \"two 3\""),
                Arguments.of("2\n2 1\n2 3x\n", 3, "found \"3x\""),
                Arguments.of("1\n2 1\nend\n", 3, "found \"end\""),
                Arguments.of("1\nblinker\n2 1\n", 2, "found \"blinker\""),
                Arguments.of("1\n2.5 1\n", 2, "found \"2.5 1\""),
                Arguments.of("1\n1.000 1\n", 2, "found \"1.000 1\""),
                Arguments.of("5 7\n#DIV/0!,2\n2,1\n", 2, "spreadsheet error #DIV/0!"),
                Arguments.of("1\n1e-1 1\n", 2, "found \"1e-1 1\""),
                Arguments.of("2.5\n2 1\n", 1, "found \"2.5\""),
                Arguments.of("3 2 1 two 2 2 3\n", 1, "found \"3 2 1 two 2 2 3\""),
                Arguments.of("1\n1 99999999999999999999\n", 2, "limit"),
                Arguments.of("2 1 1\n2 2 1\n", 1, "three or more numbers"),
                Arguments.of("x,y\n1\n2,1\n", 1, "puts the column (x) first"),
                Arguments.of("Title\nColumn\tRow\n5 7\n2,1\n", 2, "puts the column (x) first"),
                Arguments.of("1\ncell_x;cell_y\n2;1\n", 2, "puts the column (x) first"),
                Arguments.of("xPos,yPos\n1\n2,1\n", 1, "puts the column (x) first"),
                Arguments.of("c,r\n1\n2,1\n", 1, "puts the column (x) first"),
                Arguments.of("# x y\n1\n2 1\n", 1, "puts the column (x) first"),
                Arguments.of("width height\n7 5\n2 1\n", 1, "puts the column (x) first"),
                Arguments.of("row,column\n2,1\n2,2\n2,3\n", 2, "no count or size"),
                Arguments.of("row,column\n0,1\n2,2\n", 2, "no count or size"),
                Arguments.of("row,column\n9,9\n2,1\n2,2\n", 2, "no count or size"),
                Arguments.of("Title\n\n5 7\n2 1\n5 2\n", 5, "line 3 was taken as the size, 5 rows and 7 columns"),
                Arguments.of("1 1\n1 2\n", 2, "the size, 1 row and 1 column,"),
                Arguments.of("5 7\n2 -1\n", 2, "outside the board"),
                Arguments.of("0 7\n", 1, "taken as the size"),
                Arguments.of("2000000000 2000000000\n", 1, "board size limit"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeNamesItsLineAndCause(String text, int line, String cause) {
        assertThat(refusal(text)).startsWith("in, line " + line + ": ").contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Count: 2", "2 live cells", "5x5", "Size: 5 5", "rows = 4, columns = 6"})
    void aTitleThatMayBeTheCountOrSizeIsRefusedUnlessTheReadingIsGiven(String title) {
        String text = title + "\n3 3\n1 2\n";
        assertThat(refusal(text)).startsWith("in, line 2: ").contains(title, "could be the count or size");
        assertThat(cells(read(text, InputFormat.SIZED))).isEqualTo("2,1");
        assertThat(cells(read(text, InputFormat.PAIRS))).isEqualTo("2,1 3,3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Project 2", "1 live cell", "3x3", "Grid 7", "2026-12-25"})
    void otherTitlesWithDigitsAreNot(String title) {
        assertThat(readWithWarnings(title + "\n3 3\n1 2\n").warnings()).isEmpty();
    }

    @Test
    void noNumberOfCellsProvesThatThePairUnderAHeadingIsASize() {
        String text = "row,column\n5,7\n" + "2,1\n2,2\n2,3\n".repeat(4);
        assertThat(refusal(text)).contains("no count or size");
        assertThat(cells(read(text, InputFormat.SIZED))).isEqualTo(BLINKER);
        assertThat(cells(read(text, InputFormat.PAIRS))).isEqualTo(BLINKER + " 7,5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5\n7", "5\n7\n3", "5\n7\n100", "5 # rows\n\n7\n100\n3", "Title\n5\n7\n3\nrow column"})
    void aLongerHeadGivesTheSize(String head) {
        assertThat(read(head + "\n2 1\n2 2\n2 3\n"))
                .returns(BLINKER, Texts::cells)
                .returns(Board.withDeadEdges(7, 5), Pattern::board);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 2\n0 1\n1 0\n",
                "100\n100\n0 1\n1 0\n",
                "2\n(0,1) (1,0)\n",
                "####\n#  #\n####\n2\n0 1\n1 0\n",
                "-*-*-\n2\n0 1\n1 0\n",
                "2 2\n#-----\n0 1\n1 0\n"
            })
    void aListThatLooksALittleLikeAPictureStaysAList(String text) {
        assertThat(cells(read(text))).isEqualTo("1,0 0,1");
    }
}
