package org.lifeform.bench;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.Patterns;
import org.lifeform.io.AtomicFile;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Region;
import org.lifeform.rule.Rule;
import picocli.CommandLine.Option;

/** Times whole processes of {@code life search} and Logic Life Search, with the same SAT solver for both. */
final class SearchWorkloads {
    private static final String WORD = "o4b3ob4ob6o$o5bo2bo4bo$o5bo2b3o2b4o$o5bo2bo4bo$4ob3obo4b6o!";
    private static final int DRAWING_SIDE = 40;

    @Option(
            names = "--lls",
            paramLabel = "LLS",
            description = "Logic Life Search's program, with cadical among its solvers.")
    private @Nullable Path lls;

    /** A search problem: the arguments for Lifeform and for Logic Life Search, and whether a solution exists. */
    private record Task(String name, String ours, String theirs, boolean isFound) {}

    void run(Programs programs, Path folder) {
        List<Task> tasks = List.of(
                spaceship("a spaceship of period 3 in 16 by 6", 16, 6, true),
                spaceship("no spaceship of period 3 in 10 by 8", 10, 8, false),
                parent("a parent of a 40 by 40 drawing", face(), 1, folder),
                parent("a grandparent of a word 20 cells wide", Patterns.parse(WORD), 2, folder));
        double product = 1;
        for (Task task : tasks) {
            Race race = new Race();
            race.enter("cadical", () -> ours(programs, task, " --solver cadical"));
            race.enter("built in", () -> ours(programs, task, ""));
            if (lls != null) {
                race.enter("peer", () -> theirs(task));
            }
            race.run(programs.runs());
            double peer = race.result("peer").seconds();
            double seconds = race.result("cadical").seconds();
            Table.note(
                    task.name,
                    Table.figure(seconds) + " s; built-in solver "
                            + Table.figure(race.result("built in").seconds()) + " s",
                    "Logic Life Search " + Table.figure(peer) + " s");
            product *= peer / seconds;
        }
        Table.atLeast(
                "the searches, geometric mean", "", "Logic Life Search", Math.pow(product, 1.0 / tasks.size()), 2);
    }

    private static Result ours(Programs programs, Task task, String solver) {
        Run run = programs.command(programs.jdks().get(0), ("search " + task.ours + " --json" + solver).split(" "));
        return checked(run, run.output().contains("\"found\""), task);
    }

    private Result theirs(Task task) {
        Run run = Run.of(List.of(("python3 " + lls + " -S cadical -v 1 " + task.theirs).split(" ")));
        return checked(run, !run.output().contains("Unsatisfiable"), task);
    }

    private static Result checked(Run run, boolean isFound, Task task) {
        if (isFound != task.isFound) {
            throw new IllegalStateException("the wrong answer for " + task.name + ": " + run.output());
        }
        return Result.of(run);
    }

    private static Task spaceship(String name, int width, int height, boolean isFound) {
        return new Task(
                name,
                "spaceship --period 3 --move 0,1 --size " + width + "x" + height,
                "-b " + width + " " + height + " -s p3 x0 y1 -c",
                isFound);
    }

    /** Returns a round face with two eyes and a smile. */
    private static Pattern face() {
        Pattern.Builder cells = Pattern.builder(Rule.LIFE);
        for (int cell = 0; cell < DRAWING_SIDE * DRAWING_SIDE; cell++) {
            int row = cell / DRAWING_SIDE;
            double x = cell % DRAWING_SIDE - 19.5;
            double y = row - 19.5;
            boolean isOutline = Math.abs(Math.hypot(x, y) - 19) < 0.8;
            boolean isEye = Math.hypot(Math.abs(x) - 7, y + 6) < 3;
            boolean isSmile = y > 4 && Math.abs(Math.hypot(x, y) - 12) < 1;
            cells.set(cell % DRAWING_SIDE, row, isOutline || isEye || isSmile ? 1 : 0);
        }
        return cells.build();
    }

    /** Saves a parent search for both programs. Logic Life Search takes a grid per generation, with * for unknown. */
    private static Task parent(String name, Pattern target, int generations, Path folder) {
        Bounds box = target.bounds().orElseThrow();
        int margin = generations + 1;
        int border = margin + generations;
        StringBuilder grids = new StringBuilder();
        for (int generation = 0; generation <= generations; generation++) {
            Region unknown = new Region(
                            0, 0, box.width().longValue(), box.height().longValue())
                    .widened((long) margin + generation);
            for (int y = -border; y < box.height().intValue() + border; y++) {
                for (int x = -border; x < box.width().intValue() + border; x++) {
                    grids.append(generation == generations ? "" + target.get(x, y) : unknown.contains(x, y) ? "*" : "0")
                            .append(' ');
                }
                grids.append('\n');
            }
            grids.append('\n');
        }
        Path ours = folder.resolve("target-" + generations + ".rle");
        Path theirs = folder.resolve("target-" + generations + ".txt");
        Patterns.write(target, ours, System.err::println);
        AtomicFile.write(theirs, grids.toString());
        return new Task(name, "parent " + ours + " -g " + generations, theirs.toString(), true);
    }
}
