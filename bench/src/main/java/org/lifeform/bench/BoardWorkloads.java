package org.lifeform.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Measures cell updates per second for soups on boards with dead edges, and checks the populations against Golly. */
record BoardWorkloads(Programs programs, Path folder) {
    /**
     * Lifeform's runs are lengthened to about this time, so that each lasts five seconds even if the machine speeds up.
     */
    private static final double LONG_RUN_SECONDS = 6.5;

    private static final double WARM_UP_SECONDS = 0.3;
    private static final int TENFOLD_GENERATIONS = 1000;

    /** A soup, and the generation at which its population is checked. */
    private record Soup(String rule, int side, int generations) {
        List<String> arguments() {
            return List.of(
                    "--random", "0.5", "--seed", "1", "--size", side + "x" + side, "--rule", rule, "--engine", "dense");
        }

        /** Returns the billions of cell updates per second in a run of {@code count} generations. */
        double rate(long count, Result result) {
            return (double) side * side * count / result.stepSeconds() / 1e9;
        }
    }

    /** The JDK, Java options and number of threads with which Lifeform is run. */
    private record Setup(Path jdk, String javaOptions, int threads) {
        String name() {
            return Programs.name(jdk) + (javaOptions.isEmpty() ? "" : ", `" + javaOptions + "`") + ", " + threads
                    + (threads == 1 ? " thread" : " threads");
        }
    }

    void againstAvx23(String workload, int side, int generations, double target) {
        Soup soup = new Soup("B3/S23", side, generations);
        Race race = new Race();
        Map<Setup, Long> lengths = new LinkedHashMap<>();
        for (Path jdk : programs.jdks()) {
            enter(race, lengths, soup, new Setup(jdk, programs.vectorOptions(), 1));
            enter(race, lengths, soup, new Setup(jdk, programs.vectorOptions(), 2));
        }
        programs.avx23().ifPresent(peer -> race.enter("peer", () -> Programs.avx23(peer, side, generations)));
        Setup single = new Setup(programs.jdks().get(0), programs.vectorOptions(), 1);
        long pairLength = Objects.requireNonNull(lengths.get(single));
        race.enter("pair", () -> {
            CompletableFuture<Result> other = CompletableFuture.supplyAsync(() -> life(soup, single, pairLength));
            return Result.median(List.of(life(soup, single, pairLength), other.join()));
        });
        race.run(programs.runs());
        double peer = soup.rate(generations, race.result("peer"));
        double pair = 2 * soup.rate(pairLength, race.result("pair"));
        lengths.forEach((setup, length) -> {
            Result ours = race.result(setup.name());
            double rate = soup.rate(length, ours);
            String name = workload + ", " + setup.name();
            report(name, soup, length, ours, "`avx23`", peer, setup.threads == 1 ? target : 4);
            if (setup.threads == 2 && setup.jdk.equals(single.jdk)) {
                Table.atLeast(name, "the same", "two processes " + Table.figure(pair) + " G/s", rate / pair, 0.9);
            }
        });
        checkPopulation(workload, soup, () -> programs.golly("QuickLife", folder, save(soup), generations));
    }

    void againstGolly(String workload, String rule, int side, int generations, String algorithm, double target) {
        Soup soup = new Soup(rule, side, generations);
        Race race = new Race();
        Map<Setup, Long> lengths = new LinkedHashMap<>();
        programs.jdks().forEach(jdk -> enter(race, lengths, soup, new Setup(jdk, "", 1)));
        if (programs.hasGolly()) {
            String file = save(soup);
            race.enter("peer", () -> programs.golly(algorithm, folder, file, generations));
        }
        race.run(programs.runs());
        double peer = soup.rate(generations, race.result("peer"));
        lengths.forEach((setup, length) -> {
            Result ours = race.result(setup.name());
            report(workload + ", " + setup.name(), soup, length, ours, "Golly", peer, target);
        });
        checkPopulation(workload, soup, () -> race.result("peer"));
    }

    /** Checks that a board of 65536² cells needs no more memory than 2.5 bits a cell plus 200 MB. */
    void memory() {
        Soup soup = new Soup("B3/S23", 65536, 10);
        double allowed = 2.5 * soup.side * soup.side / 8 / (1 << 20) + 200;
        Setup setup = new Setup(programs.jdks().get(0), "", 2);
        Result ours = Race.alone(programs.runs(), () -> life(soup, setup, soup.generations));
        Table.atMost(
                "65536² soup, 10 generations",
                Table.timeAndMemory(ours),
                Table.figure(allowed) + " MB allowed",
                ours.megabytes() / allowed,
                1);
    }

    /** Measures a board with ten times the cells of the dense-large workload, and compares the two. */
    void tenfold() {
        Soup usual = new Soup("B3/S23", 16384, 1000);
        Soup large = new Soup("B3/S23", 51812, 100);
        Race race = new Race();
        for (Path jdk : programs.jdks()) {
            for (Soup soup : List.of(usual, large)) {
                race.enter(jdk + " " + soup, () -> life(soup, new Setup(jdk, "", 1), TENFOLD_GENERATIONS));
            }
        }
        programs.avx23()
                .ifPresent(peer -> race.enter("peer", () -> Programs.avx23(peer, large.side, large.generations)));
        race.run(programs.fewRuns());
        double peer = large.rate(large.generations, race.result("peer"));
        for (Path jdk : programs.jdks()) {
            Result ours = race.result(jdk + " " + large);
            String name = "51812² board, " + Programs.name(jdk);
            report(name + ", 1 thread", large, TENFOLD_GENERATIONS, ours, "`avx23`", peer, 2);
            Table.growth(name, ours, race.result(jdk + " " + usual), 10);
        }
    }

    private void enter(Race race, Map<Setup, Long> lengths, Soup soup, Setup setup) {
        long length = soup.generations;
        double seconds = life(soup, setup, length).stepSeconds();
        // The run is lengthened in two stages, because a short trial is mostly warm-up and misjudges the speed.
        for (double aim : new double[] {LONG_RUN_SECONDS / 3, LONG_RUN_SECONDS}) {
            while (seconds < 0.95 * aim) {
                length = Math.round(length
                        * Math.min(20, (aim - WARM_UP_SECONDS) / Math.max(seconds / 4, seconds - WARM_UP_SECONDS)));
                seconds = life(soup, setup, length).stepSeconds();
            }
        }
        long chosen = length;
        lengths.put(setup, chosen);
        race.enter(setup.name(), () -> life(soup, setup, chosen));
    }

    private Result life(Soup soup, Setup setup, long generations) {
        return programs.life(
                setup.jdk, setup.javaOptions, soup.arguments(), "--threads " + setup.threads + " -g " + generations);
    }

    /** Prints a row that compares the cell updates a second of one of Lifeform's runs with those of a peer. */
    private static void report(
            String name, Soup soup, long generations, Result ours, String peer, double peerRate, double target) {
        double rate = soup.rate(generations, ours);
        String run = " G/s (" + generations + " generations in " + Table.figure(ours.stepSeconds()) + " s)";
        String theirs = peer + " " + Table.figure(peerRate) + " G/s";
        Table.atLeast(name, Table.figure(rate) + run, theirs, rate / peerRate, target);
    }

    private String save(Soup soup) {
        String file = folder.resolve("soup.rle").toString();
        List<String> arguments = new ArrayList<>(soup.arguments());
        arguments.addAll(List.of("-o", file));
        programs.life(programs.jdks().get(0), "", arguments, "-g 0");
        return file;
    }

    /** Times a soup with and without naming the engine, and checks both populations against Golly's. */
    private void checkPopulation(String workload, Soup soup, Supplier<Result> gollyRun) {
        Optional<Result> golly = programs.hasGolly() ? Optional.of(gollyRun.get()) : Optional.empty();
        Path jdk = programs.jdks().get(0);
        List<String> unnamed = soup.arguments().subList(0, soup.arguments().size() - 2);
        Race race = new Race();
        race.enter("auto", () -> programs.life(jdk, "", unnamed, "-g " + soup.generations));
        race.enter("dense", () -> programs.life(jdk, "", soup.arguments(), "-g " + soup.generations));
        race.run(programs.runs());
        Result auto = race.result("auto");
        Result dense = race.result("dense");
        dense.requirePopulation(auto.population());
        golly.ifPresent(judge -> auto.requirePopulation(judge.population()));
        String judged = golly.map(judge -> "Golly " + Table.figure(judge.seconds()) + " s, same population")
                .orElse("population unchecked");
        Table.atMost(
                workload + ", " + soup.generations + " generations, whole process",
                "`auto` " + Table.figure(auto.seconds()) + " s",
                "`dense` " + Table.figure(dense.seconds()) + " s; " + judged,
                auto.seconds() / dense.seconds(),
                1.5);
    }
}
