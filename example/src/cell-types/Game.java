import java.io.File;
import java.io.FileNotFoundException;
import java.util.Arrays;
import java.util.Scanner;

public class Game {
    private final UserInterface userInterface;
    private Cell[][] cells;
    private int generation;

    public Game(String filename, String cellType, UserInterface userInterface) throws FileNotFoundException {
        this.userInterface = userInterface;
        Scanner in = new Scanner(new File(filename));
        cells = new Cell[in.nextInt()][in.nextInt()];
        for (Cell[] row : cells) {
            Arrays.fill(row, Cell.create(cellType, false));
        }
        while (in.hasNextInt()) {
            cells[in.nextInt()][in.nextInt()] = Cell.create(cellType, true);
        }
    }

    public void play(int generations) {
        userInterface.show(this);
        for (int i = 0; i < generations; i++) {
            evolve();
            userInterface.show(this);
        }
    }

    public void evolve() {
        Cell[][] next = new Cell[getRows()][getColumns()];
        for (int row = 0; row < getRows(); row++) {
            for (int column = 0; column < getColumns(); column++) {
                next[row][column] = cells[row][column].next(neighbours(row, column));
            }
        }
        cells = next;
        generation++;
    }

    private int neighbours(int row, int column) {
        int reach = cells[row][column].reach();
        int count = 0;
        for (int r = row - reach; r <= row + reach; r++) {
            for (int c = column - reach; c <= column + reach; c++) {
                boolean onBoard = r >= 0 && r < getRows() && c >= 0 && c < getColumns();
                if (onBoard && (r != row || c != column) && cells[r][c].isAlive()) {
                    count++;
                }
            }
        }
        return count;
    }

    public int getPopulation() {
        int population = 0;
        for (Cell[] row : cells) {
            for (Cell cell : row) {
                if (cell.isAlive()) {
                    population++;
                }
            }
        }
        return population;
    }

    public int getGeneration() {
        return generation;
    }

    public int getRows() {
        return cells.length;
    }

    public int getColumns() {
        return cells[0].length;
    }

    public Cell getCell(int row, int column) {
        return cells[row][column];
    }
}
