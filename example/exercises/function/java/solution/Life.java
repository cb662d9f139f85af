/** Conway's Life as one function. */
public class Life {
    /** Returns the generation after a board, whose cells are 0 and 1. */
    public static int[][] step(int[][] board) {
        int[][] next = new int[board.length][board[0].length];
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                int count = neighbours(board, row, column);
                next[row][column] = count == 3 || (count == 2 && board[row][column] == 1) ? 1 : 0;
            }
        }
        return next;
    }

    private static int neighbours(int[][] board, int row, int column) {
        int count = -board[row][column];
        for (int r = Math.max(0, row - 1); r <= Math.min(board.length - 1, row + 1); r++) {
            for (int c = Math.max(0, column - 1); c <= Math.min(board[r].length - 1, column + 1); c++) {
                count += board[r][c];
            }
        }
        return count;
    }
}
