import java.io.PrintStream;
import java.util.Scanner;

/** Calls a student's {@code Life.step} once for each generation, and prints the last board. */
public class Harness {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int generations = in.nextInt();
        String[] rows = in.next().split("],");
        int[][] board = new int[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            board[row] = rows[row].chars().filter(Character::isDigit).map(digit -> digit - '0').toArray();
        }

        // Whatever the student's code prints goes to standard error, where it is not taken for a board.
        PrintStream out = System.out;
        System.setOut(System.err);
        for (int generation = 0; generation < generations; generation++) {
            board = Life.step(board);
        }

        for (int[] row : board) {
            StringBuilder line = new StringBuilder();
            for (int cell : row) {
                line.append(cell);
            }
            out.println(line);
        }
    }
}
