package org.lifeform.bench;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Times some of the largest patterns that people run, such as Gemini, in Lifeform and in lifelib's StreamLife. */
final class MachineWorkloads {
    private record Machine(String file, int step, String population, double target) {}

    private static final List<Machine> MACHINES = List.of(
            new Machine("orthogonoid.mc.gz", 19, "468987", 2),
            new Machine("10hd-demonoid-c12700.mc.gz", 20, "48403", 2),
            new Machine("pi.mc.gz", 30, "1189483", 1),
            new Machine("gemini.mc.gz", 18, "847143", 1));

    @Option(
            names = "--machines",
            paramLabel = "DIR",
            description = "The folder with the Orthogonoid, the Demonoid, pi and Gemini.")
    private @Nullable Path folder;

    @Option(
            names = "--streamlife",
            paramLabel = "PROGRAM",
            description = "A program that takes a file and a number of generations, and prints lifelib's population.")
    private @Nullable Path streamlife;

    void run(Programs programs) {
        if (folder == null) {
            Table.note("the machines", "their folder was not given", "");
            return;
        }
        for (Machine machine : MACHINES) {
            String file = folder.resolve(machine.file).toString();
            String generations = Long.toString(1L << machine.step);
            Race race = new Race();
            race.enter("ours", () -> programs.life(file, "-g " + generations));
            if (streamlife != null) {
                race.enter("peer", () -> {
                    Run run = Run.of(List.of(String.valueOf(streamlife), file, generations));
                    Result result = Result.of(run, run.output().strip(), "lifelib");
                    result.requirePopulation(machine.population);
                    return result;
                });
            }
            race.run(programs.runs());
            Result ours = race.result("ours");
            Result peer = race.result("peer");
            ours.requirePopulation(machine.population);
            Table.atLeast(
                    "`" + machine.file + "`, 2^" + machine.step,
                    Table.timeAndMemory(ours) + ", " + ours.how(),
                    "lifelib " + Table.timeAndMemory(peer),
                    peer.seconds() / ours.seconds(),
                    machine.target);
        }
    }
}
