package org.lifeform.cli;

import java.util.Map;
import java.util.TreeMap;

/** A program for each mistake, under the name that {@code life check --json} should give it. */
final class FaultyPrograms {
    private FaultyPrograms() {}

    /** Those that can go wrong in an assignment with a cell type. */
    static Map<String, StudentProgram> applyingTo(String assignment, String cell) {
        Map<String, StudentProgram> programs = new TreeMap<>();
        addSteps(programs);
        addStarts(programs);
        if (assignment.equals("life2")) {
            addAges(programs);
        }
        if (cell.equals("Friendly")) {
            programs.put("only-8-neighbours", new StudentProgram() {
                @Override
                int reach(int type) {
                    return 1;
                }
            });
        }
        if (cell.equals("Morphing")) {
            programs.put("counts-own-type", new StudentProgram() {
                private int ownType;

                @Override
                int neighbours(int row, int column) {
                    ownType = types[row][column];
                    return super.neighbours(row, column);
                }

                @Override
                boolean isAlive(int row, int column) {
                    return super.isAlive(row, column) && types[row][column] == ownType;
                }
            });
            programs.put("morph-does-not-last", new StudentProgram() {
                @Override
                void step() {
                    super.step();
                    for (int cell = 0; cell < width * height; cell++) {
                        if (!alive[cell / width][cell % width]) {
                            types[cell / width][cell % width] = MORPHING;
                        }
                    }
                }
            });
        }
        return programs;
    }

    /** A program that does the opposite of the rule for one count, to a live or a dead cell of one type. */
    static StudentProgram withWrongCount(int type, boolean live, int wrongCount) {
        return new StudentProgram() {
            @Override
            boolean livesNext(int row, int column, int count) {
                boolean affected = count == wrongCount && alive[row][column] == live && types[row][column] == type;
                return super.livesNext(row, column, count) != affected;
            }
        };
    }

    private static void addSteps(Map<String, StudentProgram> programs) {
        programs.put("edges-wrap", new StudentProgram() {
            @Override
            boolean isAlive(int row, int column) {
                return alive[Math.floorMod(row, height)][Math.floorMod(column, width)];
            }
        });
        programs.put("clamped-indices", new StudentProgram() {
            @Override
            boolean isAlive(int row, int column) {
                return alive[Math.max(0, Math.min(row, height - 1))][Math.max(0, Math.min(column, width - 1))];
            }
        });
        programs.put("edge-cells-dead", new StudentProgram() {
            @Override
            boolean livesNext(int row, int column, int count) {
                boolean inside = row > 0 && column > 0 && row < height - 1 && column < width - 1;
                return inside && super.livesNext(row, column, count);
            }
        });
        programs.put("updates-in-place", new StudentProgram() {
            @Override
            boolean[][] nextBoard() {
                return alive;
            }
        });
        programs.put("counts-itself", new StudentProgram() {
            @Override
            int neighbours(int row, int column) {
                return super.neighbours(row, column) + (alive[row][column] ? 1 : 0);
            }
        });
        programs.put("only-diagonal-neighbours", new StudentProgram() {
            @Override
            boolean isSkipped(int r, int c, int row, int column) {
                return r == row || c == column;
            }
        });
        programs.put("never-steps", new StudentProgram() {
            @Override
            void step() {}
        });
        programs.put("wrong-count", new StudentProgram() {
            @Override
            boolean livesNext(int row, int column, int count) {
                boolean isFirstType = types[row][column] == startingType;
                return super.livesNext(row, column, count) || isFirstType && alive[row][column] && count == 6;
            }

            private int startingType;

            @Override
            int lastGeneration(int asked) {
                startingType = types[0][0];
                return asked;
            }
        });
        programs.put("one-generation-too-many", new StudentProgram() {
            @Override
            int lastGeneration(int asked) {
                return asked + 1;
            }
        });
        programs.put("one-generation-too-few", new StudentProgram() {
            @Override
            int lastGeneration(int asked) {
                return asked - 1;
            }
        });
    }

    private static void addStarts(Map<String, StudentProgram> programs) {
        programs.put("rows-and-columns-swapped", new StudentProgram() {
            @Override
            void place(int column, int row) {
                super.place(row, column);
            }
        });
        programs.put("width-and-height-swapped", new StudentProgram() {
            @Override
            void setSize(int rows, int columns) {
                super.setSize(columns, rows);
            }
        });
        programs.put("coordinates-from-1", new StudentProgram() {
            @Override
            void place(int row, int column) {
                super.place(row - 1, column - 1);
            }
        });
    }

    private static void addAges(Map<String, StudentProgram> programs) {
        programs.put("ages-from-1", new StudentProgram() {
            @Override
            int firstAge(int ageAtDeath) {
                return 1;
            }
        });
        programs.put("ages-not-reset", new StudentProgram() {
            @Override
            int firstAge(int ageAtDeath) {
                return ageAtDeath;
            }
        });
    }
}
