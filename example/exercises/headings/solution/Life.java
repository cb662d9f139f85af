import java.util.Scanner;

/** HighLife, printed a generation at a time. The size, the generations and the board are on standard input. */
public class Life {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] board = new int[in.nextInt()][in.nextInt()];
        int generations = in.nextInt();
        for (int[] row : board) {
            for (int column = 0; column < row.length; column++) {
                row[column] = in.nextInt();
            }
        }
        for (int generation = 0; generation <= generations; generation++) {
            print(board, generation);
            board = step(board);
        }
    }

    static int neighbours(int[][] board, int row, int column) {
        int count = -board[row][column];
        for (int r = Math.max(0, row - 1); r <= Math.min(board.length - 1, row + 1); r++) {
            for (int c = Math.max(0, column - 1); c <= Math.min(board[r].length - 1, column + 1); c++) {
                count += board[r][c];
            }
        }
        return count;
    }

    static int[][] step(int[][] board) {
        int[][] next = new int[board.length][board[0].length];
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                int count = neighbours(board, row, column);
                boolean lives = count == 3 || count == (board[row][column] == 1 ? 2 : 6);
                next[row][column] = lives ? 1 : 0;
            }
        }
        return next;
    }

    static void print(int[][] board, int generation) {
        StringBuilder picture = new StringBuilder();
        int population = 0;
        for (int[] row : board) {
            for (int column = 0; column < row.length; column++) {
                picture.append(row[column]).append(column < row.length - 1 ? ' ' : '\n');
                population += row[column];
            }
        }
        System.out.print("Generation " + generation + ": " + population + " alive\n" + picture + "\n");
    }
}
