package org.lifeform.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** Times large rule tables, rules of long range, and boards with mirrored or shifted joins. */
record TableWorkloads(Programs programs, Path folder) {
    /** A file of Golly's collection, run for 2^length generations, which Golly does best in steps of 2^step. */
    private record Leap(String file, int length, int step, String population) {}

    private static final List<Leap> TABLES_SET = List.of(
            new Leap("WireWorld/primes.mc", 24, 16, "62037"),
            new Leap("Loops/Evoloop.rle", 14, 14, "285820"),
            new Leap("Self-Rep/JvN/NP-replicator.rle.gz", 27, 27, "119511"),
            new Leap("Self-Rep/Devore/Devore-rep.rle", 26, 22, "136538"),
            new Leap("Turmites/WormTrails.rle", 21, 21, "25217"),
            new Leap("Other-Rules/HPP-demo.rle", 9, 3, "61581"));

    void tablesSet() {
        double product = 1;
        for (Leap leap : TABLES_SET) {
            String file = programs.pattern(leap.file);
            String name = "`" + Path.of(file).getFileName() + "`, 2^" + leap.length;
            Race race = race(file, 1L << leap.length, 1L << leap.step, file.contains("JvN") ? "JvN" : "RuleLoader");
            Result ours = race.result("ours");
            Result peer = race.result("peer");
            ours.requirePopulation(leap.population);
            product *= Table.againstGolly(name, ours, peer, 1);
            Table.atMost(
                    name + ", memory",
                    Table.figure(ours.megabytes()) + " MB",
                    "Golly " + Table.figure(peer.megabytes()) + " MB",
                    ours.megabytes() / peer.megabytes(),
                    2);
        }
        Table.atLeast("the tables set, geometric mean", "", "Golly", Math.pow(product, 1.0 / TABLES_SET.size()), 2);
    }

    /** Measures a WireWorld soup, in which each cell is equally likely to be in any of the four states. */
    void wireWorld() {
        int side = 2048;
        Random random = new Random(1);
        Pattern.Builder soup = Pattern.builder(Rule.parse("WireWorld"));
        for (int cell = 0; cell < side * side; cell++) {
            soup.set(cell % side, cell / side, random.nextInt(4));
        }
        soup("WireWorld soup 2048²", soup.build().withBoard(Board.withDeadEdges(side, side)), 250, "RuleLoader", 100);
    }

    void largeRanges() {
        Board torus = Board.wrapped(1024, 1024);
        Pattern bosco = Pattern.random(Rule.parse("Bosco"), torus, 0.5, 1);
        // Two lengths are run, because starting Java and reading the file take much of the shorter run's time.
        for (int generations : List.of(1000, 10_000)) {
            soup("Bosco's rule, 1024² torus", bosco, generations, "Larger than Life", 3);
        }
        Rule wide = Rule.parse("R50,C0,M1,S2866..4890,B2866..3794,NM");
        soup("range 50, 1024² torus", Pattern.random(wide, torus, 0.4, 1), 1000, "Larger than Life", 3);
    }

    private void soup(String name, Pattern soup, int generations, String algorithm, double target) {
        Path file = folder.resolve("soup.rle");
        Patterns.write(soup, file, System.err::println);
        Race race = race(file.toString(), generations, generations, algorithm);
        if (programs.hasGolly()) {
            race.result("ours").requirePopulation(race.result("peer").population());
        }
        Table.againstGolly(
                name + ", " + generations + " generations", race.result("ours"), race.result("peer"), target);
    }

    void joins() {
        List<String> boards =
                List.of("T4096,4096", "T4096+5,4096", "K4096*,4096", "K4096,4096*", "C4096,4096", "S4096");
        Path jdk = programs.jdks().get(0);
        String soup = "--random 0.5 --seed 1 --threads 1 -g 5000";
        Race race = new Race();
        for (String board : boards) {
            race.enter(board, () -> programs.life(jdk, "", List.of("--rule", "B3/S23:" + board), soup));
        }
        race.run(programs.runs());
        double torus = race.result(boards.get(0)).stepSeconds();
        for (String board : boards.subList(1, boards.size())) {
            Table.atMostTimes("`:" + board + "`, stepping", race.result(board).stepSeconds(), "torus", torus, 1.5);
        }
    }

    private Race race(String file, long generations, long step, String algorithm) {
        Race race = new Race();
        race.enter("ours", () -> programs.life(file, "-g " + generations + " --memory 2000m"));
        if (programs.hasGolly()) {
            race.enter("peer", () -> programs.gollyInSteps(Run.MOST_SECONDS, algorithm, file, generations, step));
        }
        race.run(programs.runs());
        return race;
    }
}
