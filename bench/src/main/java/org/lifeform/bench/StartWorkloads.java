package org.lifeform.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Short commands, through the launchers, against an empty Java program. */
final class StartWorkloads {
    private static final String START = "life1 traffic 7 5 3";
    private static final String GLIDER = "life run glider -g 4";
    private static final String LONG_GAME = "life1 methusalah 70 40 10000";
    private static final String ACORN = "life identify acorn";

    /** These runs are so short that a median needs more of them. */
    static final int TIMES_USUAL = 5;

    private StartWorkloads() {}

    static void run(Programs programs, Path jdk) {
        Race race = new Race();
        List<String> empty =
                List.of(jdk.resolve("bin/java").toString(), "-cp", programs.benchClasses(), Empty.class.getName());
        race.enter("empty", () -> Result.of(Run.of(empty, Map.of(), Run.Keep.NOTHING)));
        for (String command : List.of(START, GLIDER, LONG_GAME, ACORN)) {
            List<String> words = List.of(command.split(" "));
            race.enter(
                    command,
                    () -> Result.of(
                            programs.launch(jdk, "", Run.Keep.NOTHING, words.get(0), words.subList(1, words.size()))));
        }
        race.run(TIMES_USUAL * programs.runs());
        report(race, jdk, START, "empty", 2);
        report(race, jdk, GLIDER, "empty", 5);
        report(race, jdk, LONG_GAME, START, 5);
        report(race, jdk, ACORN, START, 10);
    }

    private static void report(Race race, Path jdk, String command, String against, double target) {
        double ours = race.result(command).seconds();
        double base = race.result(against).seconds();
        Table.atMost(
                "`" + command + "`, " + Programs.name(jdk),
                Table.figure(1000 * ours) + " ms",
                (against.equals(START) ? "start " : "empty program ") + Table.figure(1000 * base) + " ms",
                ours / base,
                target);
    }
}
