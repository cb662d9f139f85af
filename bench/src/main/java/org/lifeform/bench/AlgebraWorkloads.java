package org.lifeform.bench;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** Times rotating a pattern of a million cells and adding it to another, and compares that with reading both files. */
final class AlgebraWorkloads {
    private static final int ROUNDS = 5;

    private AlgebraWorkloads() {}

    /** Measures both ways of storing cells: RLE files are read into lists of blocks, and macrocell into quadtrees. */
    static void run(Path folder) {
        measure(folder, "soup", 1415, 0.5, ".rle");
        measure(folder, "thin soup", 10_000, 0.01, ".rle");
        measure(folder, "soup", 1415, 0.5, ".mc");
    }

    private static void measure(Path folder, String name, int side, double density, String extension) {
        List<Path> files = List.of(folder.resolve("first" + extension), folder.resolve("second" + extension));
        for (int seed = 0; seed < files.size(); seed++) {
            Pattern soup = Pattern.random(Rule.LIFE, Board.withDeadEdges(side, side), density, seed);
            Patterns.write(soup.withBoard(Board.PLANE), files.get(seed), System.err::println);
        }
        double[] reading = new double[ROUNDS];
        double[] joining = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            Pattern first = Patterns.read(files.get(0));
            Pattern second = Patterns.read(files.get(1));
            long read = System.nanoTime();
            // Moving by odd distances keeps the two patterns' blocks and nodes from lining up, which is the slow case.
            Pattern turned = second.turned(1).moved(side + 37, 21);
            Pattern both = first.plus(turned);
            joining[round] = (System.nanoTime() - read) / 1e6;
            reading[round] = (read - start) / 1e6;
            BigInteger shared = first.intersection(turned).population();
            if (!both.population()
                    .equals(first.population().add(second.population()).subtract(shared))) {
                throw new IllegalStateException("the joined " + name + " has the wrong population");
            }
        }
        double ours = Result.median(joining);
        double theirs = Result.median(reading);
        Table.atMost(
                "turn and join a million cells: " + name + ", " + extension,
                Table.figure(ours) + " ms",
                "reading them: " + Table.figure(theirs) + " ms",
                ours / theirs,
                1);
    }
}
