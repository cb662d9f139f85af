import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

/** Conway's Life on a framed board. */
public class Board {
    private final int width;
    private final int height;

    /** For how many generations each cell has been alive, counting this one: 0 if it is dead. */
    private int[][] lived;

    Board(int width, int height) {
        this.width = width;
        this.height = height;
        lived = new int[height][width];
    }

    static void play(String[] args, boolean showAges) throws FileNotFoundException {
        Board board = new Board(Integer.parseInt(args[1]), Integer.parseInt(args[2]));
        int generations = Integer.parseInt(args[3]);
        board.read(new Scanner(new File(args[0])));
        board.print(showAges);
        for (int generation = 1; generation <= generations; generation++) {
            board.step();
            System.out.print("\n\n");
            board.print(showAges);
        }
        System.out.print("\nFinished\n");
    }

    void read(Scanner in) {
        int count = in.nextInt();
        for (int i = 0; i < count; i++) {
            int row = in.nextInt();
            int column = in.nextInt();
            if (contains(row, column)) {
                lived[row][column] = 1;
            }
        }
    }

    boolean contains(int row, int column) {
        return row >= 0 && row < height && column >= 0 && column < width;
    }

    int neighbours(int row, int column) {
        int count = 0;
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = column - 1; c <= column + 1; c++) {
                if ((r != row || c != column) && contains(r, c) && lived[r][c] > 0) {
                    count++;
                }
            }
        }
        return count;
    }

    void step() {
        int[][] next = new int[height][width];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int count = neighbours(row, column);
                if (count == 3 || (count == 2 && lived[row][column] > 0)) {
                    next[row][column] = lived[row][column] + 1;
                }
            }
        }
        lived = next;
    }

    void print(boolean showAges) {
        String edge = "*" + "-".repeat(width) + "*\n";
        StringBuilder text = new StringBuilder(edge);
        for (int[] row : lived) {
            text.append('|');
            for (int cell : row) {
                if (cell == 0) {
                    text.append(' ');
                } else if (showAges && cell <= 10) {
                    text.append(cell - 1);
                } else {
                    text.append('X');
                }
            }
            text.append("|\n");
        }
        System.out.print(text + edge);
    }
}
