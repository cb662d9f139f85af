package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.lifeform.LifeException;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** Writes random boards in every shape that courses use. Each must give its own cells or a refusal. */
class CourseShapesTest {
    private static final int BOARDS = Integer.getInteger("lifeform.boards", 1500);
    private static final List<String> LIVE = List.of("1", "X", "x", "O", "o", "*", "#", "@");
    private static final List<String> DEAD = List.of("0", ".", "-", "_", " ");
    private static final List<String> TITLES =
            List.of("", "", "", "Project 4\n", "# my board\n", "Generation 1:\n", "Glider gun\n\n");
    private static final List<String> NOTES = List.of("", "", "\n", "\n\nMade by a student.\n", "\n# the end\n");

    private final Random random = new Random(1);

    private boolean[][] alive = new boolean[0][0];
    private int rows;
    private int columns;

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void drawBoard() {
        rows = 1 + random.nextInt(12);
        columns = 1 + random.nextInt(12);
        double density = any(List.of(0.0, 0.1, 0.3, 0.3, 0.5, 0.5, 0.9, 1.0));
        alive = new boolean[rows][columns];
        for (int i = 0; i < rows * columns; i++) {
            alive[i / columns][i % columns] = random.nextDouble() < density;
        }
    }

    private List<String> liveCells(String form) {
        return IntStream.range(0, rows * columns)
                .filter(i -> alive[i / columns][i % columns])
                .mapToObj(i -> form.replace("r", "" + i / columns).replace("c", "" + i % columns))
                .toList();
    }

    @Test
    void lists() {
        List<String> misread = new ArrayList<>();
        int refused = 0;
        for (int board = 0; board < BOARDS; board++) {
            drawBoard();
            List<String> pairs = liveCells(any(List.of("r c\n", "r,c\n", "r\tc\n", "(r, c)\n")));
            String head = any(List.of("N", "R C", "R\nC", "R\nC\nN", "R\nC\n100", "R\nC\n10\nN"));
            // With no cell below them, 100 generations are also a row of three cells.
            head = pairs.isEmpty() ? head.replace("100", "20") : head;
            String text = any(TITLES)
                    + head.replace("N", "" + pairs.size())
                            .replace("R", "" + rows)
                            .replace("C", "" + columns) + "\n" + String.join("", pairs);
            refused += isRefused(text, !head.equals("N"), true, misread) ? 1 : 0;
        }
        assertThat(misread).isEmpty();
        assertThat(refused).isLessThan(BOARDS / 10);
    }

    @Test
    void pictures() {
        List<String> misread = new ArrayList<>();
        int refused = 0;
        for (int board = 0; board < BOARDS; board++) {
            drawBoard();
            boolean words = random.nextInt(8) == 0;
            String live = words ? "true" : any(LIVE);
            String dead = words ? "false" : any(DEAD);
            String gap = any(words ? List.of(" ", ",", "\t") : List.of("", "", " ", ",", ", ", "\t"));
            boolean json = gap.startsWith(",") && random.nextBoolean();
            boolean trimmed = random.nextBoolean();
            List<String> lines = new ArrayList<>();
            for (boolean[] row : alive) {
                String line = IntStream.range(0, columns)
                        .mapToObj(x -> row[x] ? live : dead)
                        .collect(Collectors.joining(gap));
                lines.add(json ? "[" + line + "]" : trimmed ? line.stripTrailing() : line);
            }
            String size = any(List.of("", "", "R C\n", "C R\n", "R\nC\n"))
                    .replace("R", "" + rows)
                    .replace("C", "" + columns);
            boolean digits = live.equals("1") || dead.equals("0");
            // A valid list stays a list, which a few 1s or two columns of digits can be; and blanks alone are no
            // picture.
            if ((digits && columns < 3 && (!size.isEmpty() || live.equals("#")))
                    || (dead.equals(" ") && (liveCells("").isEmpty() || live.equals("1")))) {
                continue;
            }
            String body = json ? "[" + String.join(any(List.of(",", ",\n ")), lines) + "]" : String.join("\n", lines);
            // Blank rows and spacing that leave no trace in the file cannot say where the cells lie.
            refused += isRefused(any(TITLES) + size + body + any(NOTES), !size.isEmpty(), !dead.equals(" "), misread)
                    ? 1
                    : 0;
        }
        assertThat(misread).isEmpty();
        assertThat(refused).isLessThan(BOARDS / 10);
    }

    private boolean isRefused(String text, boolean sized, boolean placed, List<String> misread) {
        Pattern pattern;
        try {
            pattern = Texts.read(text);
        } catch (LifeException refusal) {
            return true;
        }
        Pattern.Builder expected = Pattern.builder(Rule.LIFE);
        liveCells("c,r")
                .forEach(cell ->
                        expected.set(Integer.parseInt(cell.split(",")[0]), Integer.parseInt(cell.split(",")[1]), 1));
        boolean right = placed
                ? Texts.cells(pattern).equals(String.join(" ", liveCells("c,r")))
                        && pattern.board().equals(sized ? Board.withDeadEdges(columns, rows) : Board.PLANE)
                : Texts.shape(pattern).equals(Texts.shape(expected.build()));
        if (!right && misread.size() < 25) {
            misread.add(text.replace("\n", "¶").replace("\t", "→") + " => " + StringUtils.left(Texts.cells(pattern), 30)
                    + " " + pattern.board() + "\n");
        }
        return false;
    }
}
