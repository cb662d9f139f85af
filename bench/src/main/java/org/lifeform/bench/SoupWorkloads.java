package org.lifeform.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Times soup search under Conway's rule in Lifeform and in apgluxe. Each time is that of the whole process. */
final class SoupWorkloads {
    private static final String ROOT = "lifeform_a";
    private static final int SOUPS = 200_000;

    private SoupWorkloads() {}

    static void run(Programs programs, Optional<Path> apgluxe) {
        for (Path jdk : programs.jdks()) {
            Race race = new Race();
            race.enter("one", () -> search(programs, jdk, SOUPS, "--threads 1"));
            race.enter("two", () -> search(programs, jdk, SOUPS, "--threads 2"));
            apgluxe.ifPresent(peer -> race.enter("peer", () -> offline(peer)));
            race.run(programs.runs());
            Result one = race.result("one");
            Result two = race.result("two");
            Result peer = race.result("peer");
            two.requirePopulation(one.population());
            String name = "soups, " + Programs.name(jdk);
            Table.atLeast(name + ", one thread", rate(one), "apgluxe " + rate(peer), peer.seconds() / one.seconds(), 2);
            Table.atLeast(
                    name + ", two threads", rate(two), "one thread " + rate(one), one.seconds() / two.seconds(), 1.8);

            Result few = search(programs, jdk, SOUPS / 2, "--threads 2");
            Result many = search(programs, jdk, 5 * SOUPS, "--threads 2");
            Table.atMost(
                    name + ", a million, share of 500 MB",
                    Table.timeAndMemory(many),
                    "100,000 soups " + Table.timeAndMemory(few),
                    many.megabytes() / 500,
                    1);
        }
    }

    private static String rate(Result result) {
        return Table.figure(SOUPS / result.seconds()) + " soups/s";
    }

    /** Runs {@code life soups}. The result's population field holds a hash of the census, for comparing runs. */
    private static Result search(Programs programs, Path jdk, int soups, String options) {
        Run run = programs.command(jdk, ("soups --json --root " + ROOT + " -n " + soups + " " + options).split(" "));
        String census = Integer.toHexString(run.find("\"census\"(.*)").hashCode());
        return Result.of(run, census, "soups");
    }

    /** Runs apgluxe with no network, because otherwise it would contact the Catagolue server. */
    private static Result offline(Path apgluxe) {
        List<String> command = new ArrayList<>(List.of("unshare", "-rn", apgluxe.toString()));
        command.addAll(List.of(("-t 1 -v 0 -s " + ROOT + " -n " + SOUPS).split(" ")));
        Run run = Run.of(command);
        return Result.of(run, run.find("(?m)^(\\d+) soups completed"), "apgluxe");
    }
}
