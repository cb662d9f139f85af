package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.format.Texts.cells;
import static org.lifeform.format.Texts.read;
import static org.lifeform.format.Texts.refusal;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;

class PicturesInFilesTest {
    private static final String GLIDER = "1,0 2,1 0,2 1,2 2,2";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "010\n001\n111",
                "0 1 0\n0 0 1\n1 1 1",
                "0E+00,1E+00,0E+00\n0,0,1\n1,1,1",
                "0,1,0,\n0,0,1,\n1,1,1,",
                "\"0\";\"1\";\"0\"\n\"0\";\"0\";\"1\"\n\"1\";\"1\";\"1\"",
                "0.0 1.0 0.0\n0.0 0.0 1.0\n1.0 1.0 1.0",
                "False True False\nFALSE FALSE TRUE\ntrue true true",
                ".#.\n..#\n###",
                "_@_\n__@\n@@@",
                " O\n  O\nOOO",
                "\tX\t\n\t\tX\nX\tX\tX",
                ",1\n,,1\n1,1,1",
                "!\n. O .\n. . O\nO O O",
                "[[0,1,0],[0,0,1],[1,1,1]]",
                "[\n [0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]\n]",
                "[[0 1 0]\n [0 0 1]\n [1 1 1]]",
                "[\n[\n0,\n1,\n0\n],\n[\n0,\n0,\n1\n],\n[\n1,\n1,\n1\n]\n]",
                "{\"name\": \"glider\", \"cells\": [[0,1,0],[0,0,1],[1,1,1]]}",
                "int[][] glider = {\n{0,1,0},\n{0,0,1},\n{1,1,1}\n};",
                "[\n\".*.\",\n\"..*\",\n\"***\"\n]",
                "Project 4\n\n010\n001\n111\n\nIt moves (slowly) [see the notes].\n",
                "#####\n# Glider\n#####\n.O.\n..O\nOOO\n# end",
                "# Glider\n.#.\n..#\n###\n# It moves.",
                ".*.\n..*\n***\n10\n",
                "Glider\n======\n.X.\n..X\nXXX\n-------\n"
            })
    void aPictureWithNoSizeLiesOnThePlane(String text) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            assertThat(read(text.replace("\n", lineEnd)))
                    .returns(GLIDER, Texts::cells)
                    .returns(Board.PLANE, Pattern::board);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 4\n0 1 0 0\n0 0 1 0\n1 1 1 0",
                "4 3\n0100\n0010\n1110\n10",
                "3\n4\n\n.*..\n\n..*.\n\n***.\n",
                "3x4 board\n3,4\n X\n  X\nXXX\n",
                "4\n3\n X  \n  X \nXXX \nnotes",
                "3 4 50\n-X--\n--X-\nXXX-\n\n----\n",
                "! Glider\n3 4\n.#..\n..#.\n###."
            })
    void aSizeInEitherOrderMakesABoard(String text) {
        assertThat(read(text)).returns(GLIDER, Texts::cells).returns(Board.withDeadEdges(4, 3), Pattern::board);
    }

    static Stream<Arguments> lookalikes() {
        return Stream.of(
                Arguments.of("##\n##", "0,0 1,0 0,1 1,1"),
                Arguments.of("#..\n...\n..#", "0,0 2,2"),
                Arguments.of("# #\n #", "0,0 2,0 1,1"),
                Arguments.of("110\n100\n101", "0,0 1,0 0,1 0,2 2,2"),
                Arguments.of("1 1 1", "0,0 1,0 2,0"),
                Arguments.of("10\n11\n" + "00000000000\n".repeat(9) + "00000000001", "10,9"),
                Arguments.of("!\n\n\n.O", "1,2"),
                // As Golly reads them.
                Arguments.of("! five cells\n1k1h@!\n.OO\nOO\n.O", "1,1 2,1 0,2 1,2 1,3"),
                Arguments.of("!\n5k@!\n12.2O\n\nO", "12,1 13,1 0,3"));
    }

    @ParameterizedTest
    @MethodSource("lookalikes")
    void aRowThatLooksLikeSomethingElseIsARow(String text, String expected) {
        assertThat(cells(read(text))).isEqualTo(expected);
    }

    static Stream<Arguments> mistakes() {
        String symbols = "a row of a picture in two symbols";
        return Stream.of(
                Arguments.of("!\n.O\n.X\n", 3, symbols),
                Arguments.of("..Q..\n..O..\n", 1, symbols),
                Arguments.of("..O..\n..Q..\n", 2, symbols),
                Arguments.of("0 1 0\n0 2 0\n0 1 0\n", 2, symbols),
                Arguments.of(".O.\n.O. last row\n", 2, symbols),
                Arguments.of("#DIV/0!,0,0\n0,1,0\n", 1, symbols),
                Arguments.of(",0,0\n0,1,0\n", 1, symbols),
                Arguments.of(",X,\n \n,X,\n", 2, "or part two pictures"),
                Arguments.of("-----\n-+++-\n-----\n", 2, symbols),
                Arguments.of("~+~\n~+~\n", 1, symbols),
                Arguments.of("OXO\nOXO\n", 1, "cannot be told apart"),
                Arguments.of("....\n0000\n....\n", 2, "cannot be told apart"),
                Arguments.of("3 4\n-X--\n--X-\nXXX-\n\n----\nX-X-\n-XX-", 7, "a second board"),
                Arguments.of("2 3\n010\n011\nGeneration 1\n110\n110\n", 5, "a second board"),
                Arguments.of("2 3\n0 1 0\n0 1 1\n2 4\n0 0 0 0\n0 1 1 0\n", 6, "a second board"),
                Arguments.of("2 3\n.#.\n.##\n\n2 2\n##\n##\n", 7, "a second board"),
                Arguments.of("!Name: a\n.O\n!Name: b\nO.\n", 3, "a second board"),
                Arguments.of("[[[0,1,0],[0,1,0]],\n [[1,1,1],[0,0,0]]]", 2, "a second board"),
                Arguments.of("First\n.O.\nSecond\nOOO\n", 3, "as line 4 is one too"),
                Arguments.of("oo*\no*o\n", 1, "could be meant as dead"),
                Arguments.of(" .O\n..O\n", 2, "indented differently"),
                Arguments.of("0100\n001\n", 2, "not as long"),
                Arguments.of("010\n010\n\n111\n", 3, "or part two pictures"),
                Arguments.of("  X\n    X\nX X X\n", 1, "every other column"),
                Arguments.of("100\n100\n", 1, "count or size of a list"),
                Arguments.of("[[0,1,0],[0,0,1],[1,1", 1, "cut short"),
                Arguments.of("[[0,1,0],\n[0,0,1],\n", 2, "cut short"),
                Arguments.of(
                        "Title\n4 4\n0 1 0 0\n0 0 1 0\n", 2, "size, 4 by 4, but its rows make it 2 high and 4 wide"),
                Arguments.of("2 3\n.O.\n.O.\n.O.\n", 1, "3 high and 3 wide"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aDoubtfulPictureIsRefusedAsAPicture(String text, int line, String cause) {
        assertThat(refusal(text)).startsWith("in, line " + line + ": ").contains(cause);
    }

    @Test
    void aDoubtIsSettledByNamingTheReading() {
        assertThat(cells(read("0 1\n1 0\n", InputFormat.PICTURE))).isEqualTo("1,0 0,1");
        assertThat(cells(read("11\n10\n", InputFormat.PICTURE))).isEqualTo("0,0 1,0 0,1");
        assertThat(cells(read("X X\n", InputFormat.PICTURE))).isEqualTo("0,0 2,0");
        assertThat(cells(read("1 0 1\n", InputFormat.COUNTED))).isEqualTo("1,0");
        assertThat(cells(read("5 -2\n", InputFormat.LIFE_106))).isEqualTo("5,-2");
    }
}
