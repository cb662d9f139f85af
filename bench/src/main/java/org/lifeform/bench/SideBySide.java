package org.lifeform.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Runs Lifeform and other Life programs in turn on each workload, checks the populations, and prints a table. */
@CommandLine.Command(
        name = "bench/run",
        mixinStandardHelpOptions = true,
        description = "Measures Lifeform beside its peers.")
public final class SideBySide implements Callable<Integer> {
    @CommandLine.Mixin
    private Programs programs;

    @CommandLine.Mixin
    private Survey survey;

    @CommandLine.Mixin
    private MachineWorkloads machines;

    @CommandLine.Mixin
    private SearchWorkloads searches;

    @CommandLine.Option(names = "--apgluxe", paramLabel = "APGLUXE", description = "apgluxe, built for b3s23 and C1.")
    private @Nullable Path apgluxe;

    @CommandLine.Option(
            names = "--lifelib-collisions",
            paramLabel = "DRIVER",
            description = "A program on lifelib that does what CollisionLoop does.")
    private @Nullable Path lifelib;

    @CommandLine.Parameters(
            paramLabel = "WORKLOAD",
            description = "Any of start, dense, dense-large, highlife, amoeba, friendly,"
                    + " morphing, unseen, plane, hash, every, tables, wireworld, ranges, joins, soups, collisions,"
                    + " algebra, machines, search, survey, tenfold, limits, earlier. Default: all.")
    private List<String> chosen = new ArrayList<>();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new SideBySide()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        Path folder = Files.createTempDirectory("lifeform-bench");
        try {
            Map<String, Runnable> workloads = workloads(folder);
            for (String name : chosen) {
                if (!workloads.containsKey(name)) {
                    System.err.println(
                            "unknown workload " + name + "; there are " + String.join(", ", workloads.keySet()));
                    return 2;
                }
            }
            // The first launch on a JDK builds the class archive that later launches use, so it is not timed.
            programs.jdks().forEach(jdk -> programs.timed(jdk, "life types"));
            Files.writeString(folder.resolve("Morphing.rule"), programs.gollyRule("Morphing"));
            Table.heading();
            workloads.forEach((name, workload) -> {
                if (chosen.isEmpty() || chosen.contains(name)) {
                    workload.run();
                }
            });
            return 0;
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private Map<String, Runnable> workloads(Path folder) throws IOException {
        BoardWorkloads boards = new BoardWorkloads(programs, folder);
        PlaneWorkloads plane = new PlaneWorkloads(programs, folder);
        Map<String, Runnable> workloads = new LinkedHashMap<>();
        workloads.put("start", () -> programs.jdks().forEach(jdk -> StartWorkloads.run(programs, jdk)));
        workloads.put("dense", () -> boards.againstAvx23("dense", 4096, 10_000, 2.2));
        workloads.put("dense-large", () -> boards.againstAvx23("dense-large", 16384, 1000, 2));
        workloads.put("highlife", () -> boards.againstGolly("highlife", "HighLife", 4096, 1000, "QuickLife", 10));
        workloads.put("amoeba", () -> boards.againstGolly("amoeba", "B357/S1358", 4096, 1000, "QuickLife", 10));
        workloads.put(
                "friendly",
                () -> boards.againstGolly("friendly", "R2,C0,S3,9,16,B2,8,12,19", 4096, 100, "Larger than Life", 100));
        workloads.put("morphing", () -> boards.againstGolly("morphing", "Morphing", 1024, 100, "RuleLoader", 1000));
        workloads.put("unseen", () -> boards.againstGolly("B3468/S02457", "B3468/S02457", 4096, 200, "QuickLife", 10));
        workloads.put("plane", plane::soup);
        workloads.put("hash", plane::hashSet);
        workloads.put("every", plane::everyThousand);
        TableWorkloads tables = new TableWorkloads(programs, folder);
        workloads.put("tables", tables::tablesSet);
        workloads.put("wireworld", tables::wireWorld);
        workloads.put("ranges", tables::largeRanges);
        workloads.put("joins", tables::joins);
        workloads.put("collisions", () -> CollisionWorkloads.run(programs, Optional.ofNullable(lifelib)));
        workloads.put("soups", () -> SoupWorkloads.run(programs, Optional.ofNullable(apgluxe)));
        workloads.put("algebra", () -> AlgebraWorkloads.run(folder));
        Path kept = programs.outputFolder();
        workloads.put("machines", () -> machines.run(programs));
        workloads.put("search", () -> searches.run(programs, kept));
        workloads.put("survey", () -> survey.run(programs, kept));
        workloads.put("tenfold", () -> {
            boards.tenfold();
            plane.tenfold();
        });
        workloads.put("limits", () -> {
            boards.memory();
            plane.extremes();
        });
        programs.earlier()
                .ifPresent(theirs ->
                        workloads.put("earlier", () -> EarlierRelease.compare(programs, theirs, plane.saveSoup(4096))));
        return workloads;
    }
}
