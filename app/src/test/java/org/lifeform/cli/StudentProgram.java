package org.lifeform.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/**
 * Both classic games as a good student would write them, sharing no code with the product. {@link FaultyPrograms}
 * overrides one step at a time.
 */
class StudentProgram {
    static final List<String> TYPES = List.of("Conway", "HighLife", "Amoeba", "Friendly", "Morphing");
    static final int CONWAY = 0;
    static final int AMOEBA = 2;
    static final int FRIENDLY = 3;
    static final int MORPHING = 4;

    int width;
    int height;
    boolean[][] alive;
    int[][] ages;
    int[][] types;

    /** Runs a line of commands.txt on the text of its input file. */
    String run(String commandLine, String input) {
        String[] words = commandLine.split(" ");
        Scanner numbers = new Scanner(input);
        boolean text = words[0].equals("life");
        if (text) {
            int rows = numbers.nextInt();
            setSize(numbers.nextInt(), rows);
        } else {
            numbers.nextInt();
            setSize(Integer.parseInt(words[2]), Integer.parseInt(words[3]));
        }
        alive = new boolean[height][width];
        ages = new int[height][width];
        types = new int[height][width];
        for (int[] row : types) {
            Arrays.fill(row, text ? TYPES.indexOf(words[4]) : CONWAY);
        }
        while (numbers.hasNextInt()) {
            place(numbers.nextInt(), numbers.nextInt());
        }
        StringBuilder out = new StringBuilder();
        int last = lastGeneration(Integer.parseInt(words[text ? 6 : 4]));
        for (int generation = 0; generation <= last; generation++) {
            out.append(generation == 0 ? "" : text ? "\n" : "\n\n");
            out.append(text ? typed(generation) : framed(words[0].equals("life2")));
            step();
        }
        return text ? out.toString() : out + "\nFinished\n";
    }

    void setSize(int columns, int rows) {
        width = columns;
        height = rows;
    }

    void place(int row, int column) {
        if (row >= 0 && row < height && column >= 0 && column < width) {
            alive[row][column] = true;
            ages[row][column] = firstAge(0);
        }
    }

    int lastGeneration(int asked) {
        return asked;
    }

    int firstAge(int ageAtDeath) {
        return 0;
    }

    boolean isAlive(int row, int column) {
        return row >= 0 && row < height && column >= 0 && column < width && alive[row][column];
    }

    int reach(int type) {
        return type == FRIENDLY ? 2 : 1;
    }

    boolean isSkipped(int r, int c, int row, int column) {
        return r == row && c == column;
    }

    int neighbours(int row, int column) {
        int reach = reach(types[row][column]);
        int count = 0;
        for (int r = row - reach; r <= row + reach; r++) {
            for (int c = column - reach; c <= column + reach; c++) {
                count += !isSkipped(r, c, row, column) && isAlive(r, c) ? 1 : 0;
            }
        }
        return count;
    }

    boolean livesNext(int row, int column, int n) {
        boolean now = alive[row][column];
        return switch (types[row][column]) {
            case 0 -> n == 3 || now && n == 2;
            case 1 -> n == 3 || n == (now ? 2 : 6);
            case 2 -> n == 3 || n == 5 || (now ? n == 1 || n == 8 : n == 7);
            case 3 -> now ? n == 3 || n == 9 || n == 16 : n == 2 || n == 8 || n == 12 || n == 19;
            default -> now ? n == 4 || n == 5 : n == 2 || n == 3;
        };
    }

    boolean[][] nextBoard() {
        return new boolean[height][width];
    }

    void step() {
        boolean[][] next = nextBoard();
        int[][] nextTypes = Arrays.stream(types).map(int[]::clone).toArray(int[][]::new);
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int count = neighbours(row, column);
                boolean lives = livesNext(row, column, count);
                if (lives) {
                    ages[row][column] = alive[row][column] ? ages[row][column] + 1 : firstAge(ages[row][column]);
                }
                if (lives && !alive[row][column] && types[row][column] == MORPHING) {
                    nextTypes[row][column] = count == 2 ? CONWAY : AMOEBA;
                }
                next[row][column] = lives;
            }
        }
        alive = next;
        types = nextTypes;
    }

    private String framed(boolean showAges) {
        String edge = "*" + "-".repeat(width) + "*\n";
        StringBuilder out = new StringBuilder(edge);
        for (int row = 0; row < height; row++) {
            out.append('|');
            for (int column = 0; column < width; column++) {
                int age = ages[row][column];
                out.append(!alive[row][column] ? " " : showAges && age < 10 ? age : "X");
            }
            out.append("|\n");
        }
        return out + edge;
    }

    private String typed(int generation) {
        StringBuilder out = new StringBuilder();
        int population = 0;
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                out.append((alive[row][column] ? "+*@#%" : "-~,_.").charAt(types[row][column]));
                population += alive[row][column] ? 1 : 0;
            }
            out.append('\n');
        }
        return "Generation = " + generation + ", Population = " + population + "\n" + out;
    }
}
