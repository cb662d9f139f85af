package org.lifeform.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Times collisions: many small ones through the library beside lifelib, and the list of all those of two gliders. */
final class CollisionWorkloads {
    private static final int ROUNDS = 500;

    private CollisionWorkloads() {}

    static void run(Programs programs, Optional<Path> lifelib) {
        for (Path jdk : programs.jdks()) {
            Race race = new Race();
            race.enter(
                    "loop",
                    () -> loop(List.of(
                            jdk.resolve("bin/java").toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            CollisionLoop.class.getName())));
            // The driver gets a network namespace with nothing in it, as apgluxe does.
            lifelib.ifPresent(driver -> race.enter("peer", () -> loop(List.of("unshare", "-rn", driver.toString()))));
            for (String command : List.of("collide glider glider", "run glider -g 4")) {
                race.enter(
                        command,
                        () -> Result.of(
                                programs.launch(jdk, "", Run.Keep.NOTHING, "life", List.of(command.split(" ")))));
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
            Table.atMost(
                    "`life collide glider glider`" + name,
                    Table.figure(list) + " s",
                    "`life run glider -g 4` " + Table.figure(start) + " s",
                    list / start,
                    10);
        }
    }

    /** In place of a population, the result has the number of objects that the collisions left. */
    private static Result loop(List<String> program) {
        List<String> command = new ArrayList<>(program);
        command.add(String.valueOf(ROUNDS));
        Run run = Run.of(command, Map.of(), Run.Keep.OUTPUT_AND_MEMORY);
        return new Result(
                run.seconds(),
                Double.parseDouble(run.find("seconds (\\S+)")),
                run.megabytes(),
                run.find("objects (\\d+)"),
                "collisions");
    }

    private static String each(Result result) {
        return Table.figure(1e6 * result.stepSeconds() / ROUNDS / CollisionLoop.PAIRS_IN_ROUND) + " µs each";
    }
}
