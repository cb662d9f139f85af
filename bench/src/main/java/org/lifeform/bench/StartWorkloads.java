package org.lifeform.bench;

import java.nio.file.Path;
import java.util.List;

/** Times short commands, most of whose time goes on starting Java. */
final class StartWorkloads {
    private static final List<String> COMMANDS = List.of(
            "life1 traffic 7 5 3", "life1 methusalah 70 40 10000", "life run glider -g 4", "life identify acorn");

    /** Short commands are run this many times as often as other workloads, because their timings vary more. */
    private static final int TIMES_USUAL = 5;

    private StartWorkloads() {}

    static void run(Programs programs, Path jdk) {
        Race race = new Race();
        for (String command : COMMANDS) {
            race.enter(command, () -> programs.timed(jdk, command));
        }
        race.run(TIMES_USUAL * programs.runs());
        for (String command : COMMANDS) {
            Table.note(
                    "`" + command + "`, " + Programs.name(jdk),
                    Table.figure(race.result(command).seconds()) + " s",
                    "");
        }
    }
}
