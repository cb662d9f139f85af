package org.lifeform.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;

/** Times many small collisions in Lifeform's library and in lifelib, and the listing of all two-glider collisions. */
final class CollisionWorkloads {
    private static final int ROUNDS = 500;

    private CollisionWorkloads() {}

    static void run(Programs programs, Optional<Path> lifelib) {
        for (Path jdk : programs.jdks()) {
            Race race = new Race();
            String java = jdk.resolve("bin/java").toString();
            race.enter(
                    "loop",
                    () -> loop(java, "-cp", System.getProperty("java.class.path"), CollisionLoop.class.getName()));
            // As a precaution, the lifelib program runs with no network.
            lifelib.ifPresent(driver -> race.enter("peer", () -> loop("unshare", "-rn", driver.toString())));
            for (String command : List.of("collide glider glider", "run glider -g 4")) {
                race.enter(command, () -> programs.timed(jdk, "life " + command));
            }
            race.run(programs.runs());
            Result ours = race.result("loop");
            Result peer = race.result("peer");
            lifelib.ifPresent(driver -> ours.requirePopulation(peer.population()));
            String name = ", " + Programs.name(jdk);
            Table.atLeast(
                    "small collisions through the library" + name,
                    each(ours),
                    "lifelib " + each(peer),
                    peer.stepSeconds() / ours.stepSeconds(),
                    2);
            double list = race.result("collide glider glider").seconds();
            double start = race.result("run glider -g 4").seconds();
            Table.atMostTimes("`life collide glider glider`" + name, list, "`life run glider -g 4`", start, 10);
        }
    }

    /** Runs a collision benchmark. The result's population field holds the number of objects that were left. */
    private static Result loop(String... program) {
        Run run = Run.of(List.of(ArrayUtils.add(program, String.valueOf(ROUNDS))));
        double stepping = Double.parseDouble(run.find("seconds (\\S+)"));
        return new Result(run.seconds(), stepping, run.megabytes(), run.find("objects (\\d+)"), "collisions");
    }

    private static String each(Result result) {
        return Table.figure(1e6 * result.stepSeconds() / ROUNDS / CollisionLoop.PAIRS_IN_ROUND) + " µs each";
    }
}
