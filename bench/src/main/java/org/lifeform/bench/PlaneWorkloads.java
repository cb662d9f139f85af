package org.lifeform.bench;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** Times patterns on the unbounded plane in Lifeform and in Golly. Each time is that of the whole process. */
record PlaneWorkloads(Programs programs, Path folder) {
    /** A file of Golly's collection, and its population after 2^step generations. */
    private record Jump(String file, int step, String population) {}

    private static final String HASH_MEMORY = " --memory 2000m";
    private static final int LONGER_STEP = 25;
    private static final Jump PROPAGATOR = new Jump("HashLife/linear-propagator-p237228340.mc.gz", 22, "290152");
    private static final Jump MOSQUITO = new Jump("HashLife/mosquito5.mc", 28, "19770678916121");
    private static final Jump BREEDER = new Jump("Life/Breeders/breeder.lif", 40, "1574122161887697318401");
    private static final List<Jump> HASH_SET = List.of(
            new Jump("HashLife/metapixel-galaxy.mc.gz", 20, "6835194"),
            PROPAGATOR,
            MOSQUITO,
            new Jump("HashLife/gotts-dots.mc", 40, "1726765752225"),
            new Jump("HashLife/metacatacryst.mc", 32, "96610819553"),
            new Jump("HashLife/unlimited-novelty.mc", 20, "4256691"));

    Path saveSoup(int side) {
        Path file = folder.resolve("plane-" + side + ".rle");
        Patterns.write(
                Pattern.random(Rule.LIFE, Board.withDeadEdges(side, side), 0.5, 1)
                        .withBoard(Board.PLANE),
                file,
                System.err::println);
        return file;
    }

    void soup() {
        Path file = saveSoup(4096);
        Race race = race(file.toString(), 10_000, "", "tiled", "QuickLife");
        report("plane", race, "tiled", 6);
        Race reading = new Race();
        reading.enter("ours", () -> programs.life(file.toString(), "-g 0"));
        if (programs.hasGolly()) {
            reading.enter("peer", () -> programs.golly("QuickLife", folder, file.toString(), 0));
        }
        reading.run(programs.runs());
        double ours = reading.result("ours").seconds();
        double peer = reading.result("peer").seconds();
        Table.atLeast(
                "reading that soup's RLE, whole process",
                Table.figure(ours) + " s",
                "Golly " + Table.figure(peer) + " s",
                peer / ours,
                1);
    }

    void hashSet() {
        Map<String, Double> products = new LinkedHashMap<>();
        for (Jump jump : HASH_SET) {
            Race race = race(programs.pattern(jump.file), 1L << jump.step, HASH_MEMORY, "hash", "HashLife");
            race.result("hash").requirePopulation(jump.population);
            report(name(jump), race, "hash", 1.5).forEach((jdk, ratio) -> products.merge(jdk, ratio, (a, b) -> a * b));
            for (Path jdk : programs.jdks()) {
                compareMemory(name(jump) + ", " + Programs.name(jdk), race.result(jdk.toString()), race.result("peer"));
            }
        }
        products.forEach((jdk, product) -> Table.atLeast(
                "the hash set, geometric mean, " + jdk, "", "Golly", Math.pow(product, 1.0 / HASH_SET.size()), 3));
    }

    /** Compares a run that reports every 1,000 generations with one that reports every 1,024, which suits HashLife. */
    void everyThousand() {
        Race race = new Race();
        for (String every : List.of("1000", "1024")) {
            String[] arguments = {"run", programs.pattern(MOSQUITO.file), "-g", "1e6", "--every", every};
            race.enter(every, () -> {
                Run run = programs.command(programs.jdks().get(0), arguments);
                return Result.of(run, run.find("(?m)^1000000,(\\d+)"), "");
            });
        }
        race.run(programs.runs());
        Result odd = race.result("1000");
        Result even = race.result("1024");
        odd.requirePopulation(even.population());
        Table.atMost(
                "`mosquito5.mc -g 1e6 --every 1000`",
                Table.timeAndMemory(odd),
                "`--every 1024` " + Table.timeAndMemory(even),
                odd.seconds() / even.seconds(),
                2);
    }

    private static void compareMemory(String workload, Result ours, Result peer) {
        Table.atMost(
                workload + ", memory",
                Table.figure(ours.megabytes()) + " MB",
                "Golly " + Table.figure(peer.megabytes()) + " + 20 MB",
                ours.megabytes() / (peer.megabytes() + 20),
                1);
    }

    /** Measures how time and memory grow when the plane soup and a HashLife run are each about ten times the work. */
    void tenfold() {
        Race soups = new Race();
        enter(soups, "usual", saveSoup(4096).toString(), 10_000, "", "QuickLife");
        enter(soups, "large", saveSoup(12953).toString(), 10_000, "", "QuickLife");
        reportTenfold("12953² soup on the plane", soups, 4, false);
        Race jumps = new Race();
        String file = programs.pattern(PROPAGATOR.file);
        enter(jumps, "usual", file, 1L << PROPAGATOR.step, HASH_MEMORY, "HashLife");
        enter(jumps, "large", file, 1L << LONGER_STEP, HASH_MEMORY, "HashLife");
        reportTenfold(name(new Jump(PROPAGATOR.file, LONGER_STEP, "")), jumps, 1, true);
    }

    /** Adds runs of Lifeform on each JDK, and of Golly, to a comparison. Their names start with {@code size}. */
    private void enter(Race race, String size, String file, long generations, String options, String algorithm) {
        for (Path jdk : programs.jdks()) {
            race.enter(size + jdk, () -> programs.life(jdk, "", List.of(file), "-g " + generations + options));
        }
        if (programs.hasGolly()) {
            race.enter(size + "peer", () -> programs.golly(algorithm, folder, file, generations));
        }
    }

    private void reportTenfold(String workload, Race race, double target, boolean isJump) {
        race.run(programs.fewRuns());
        Result peer = race.result("large" + "peer");
        double work = isJump ? peer.seconds() / race.result("usual" + "peer").seconds() : 10;
        for (Path jdk : programs.jdks()) {
            Result ours = race.result("large" + jdk);
            if (programs.hasGolly()) {
                ours.requirePopulation(peer.population());
            }
            String name = workload + ", " + Programs.name(jdk);
            Table.againstGolly(name, ours, peer, target);
            if (isJump) {
                compareMemory(name, ours, peer);
            }
            Table.growth(name, ours, race.result("usual" + jdk), work);
        }
    }

    void extremes() {
        Table.note(name(BREEDER) + ", no options", Table.timeAndMemory(alone(BREEDER, "")) + ", right population", "");
        Result tight = alone(MOSQUITO, " --memory 160m");
        Table.atMost(
                name(MOSQUITO) + ", `--memory 160m`",
                Table.timeAndMemory(tight),
                "360 MB allowed",
                tight.megabytes() / 360,
                1);
    }

    private Result alone(Jump jump, String options) {
        String file = programs.pattern(jump.file);
        Result ours = Race.alone(programs.runs(), () -> programs.life(file, "-g 2^" + jump.step + options));
        ours.requirePopulation(jump.population);
        return ours;
    }

    private static String name(Jump jump) {
        return "`" + Path.of(jump.file).getFileName() + "`, 2^" + jump.step;
    }

    /** Times Golly against Lifeform, which runs both with its own choice of engine and with the engine {@code best}. */
    private Race race(String file, long generations, String options, String best, String algorithm) {
        Race race = new Race();
        enter(race, "", file, generations, options, algorithm);
        String named = "-g " + generations + options + " --engine " + best;
        race.enter(best, () -> programs.life(file, named));
        race.enter("alone", () -> programs.life(file, named + " --threads 1"));
        race.run(programs.runs());
        return race;
    }

    /** Prints a comparison with Golly, and returns for each JDK how many times as fast as Golly Lifeform was. */
    private Map<String, Double> report(String workload, Race race, String best, double target) {
        Map<String, Double> ratios = new LinkedHashMap<>();
        Result peer = race.result("peer");
        Result named = race.result(best);
        if (programs.hasGolly()) {
            named.requirePopulation(peer.population());
        }
        for (Path jdk : programs.jdks()) {
            Result ours = race.result(jdk.toString());
            ours.requirePopulation(named.population());
            String java = Programs.name(jdk);
            ratios.put(java, Table.againstGolly(workload + ", " + java, ours, peer, target));
        }
        double auto = race.result(programs.jdks().get(0).toString()).seconds();
        Table.atMost(
                workload + ", choice of engine",
                "`auto` " + Table.figure(auto) + " s",
                "`" + best + "` " + Table.figure(named.seconds()) + " s, on one thread "
                        + Table.figure(race.result("alone").seconds()) + " s",
                auto / named.seconds(),
                1.5);
        return ratios;
    }
}
