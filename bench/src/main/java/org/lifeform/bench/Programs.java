package org.lifeform.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.Patterns;
import picocli.CommandLine.Option;

/** Lifeform and its peers, and how each is run. */
final class Programs {
    @Option(names = "--golly", paramLabel = "BGOLLY", description = "Golly's bgolly; the targets refer to 5.1b1.")
    private @Nullable Path golly;

    @Option(names = "--avx23", paramLabel = "LIFEALGO", description = "The lifealgo program of rokicki/lifealg.")
    private @Nullable Path avx23;

    @Option(names = "--avx2", description = "Hold the dense rows to AVX2, for an avx23 that is compiled for it alone.")
    private boolean avx2Alone;

    @Option(
            names = "--jdk",
            paramLabel = "HOME",
            description = "A JDK to run Lifeform on; repeat for more. Default: this one.")
    private List<Path> jdks = new ArrayList<>();

    @Option(names = "--patterns", paramLabel = "DIR", description = "Golly's patterns. Default: ${DEFAULT-VALUE}.")
    private Path patterns = Path.of("/usr/share/golly/Patterns");

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Runs of each program, of which the median counts. Default: 5.")
    private int runs = 5;

    @Option(names = "--earlier", paramLabel = "DIR", description = "Another checkout, for the workload of that name.")
    private @Nullable Path earlier;

    private Path root = Path.of(System.getProperty("lifeform.root", "."));

    /** The programs with the other checkout in this one's place. */
    Optional<Programs> earlier() {
        return Optional.ofNullable(earlier).map(checkout -> {
            Programs others = new Programs();
            others.root = checkout.toAbsolutePath();
            return others;
        });
    }

    List<Path> jdks() {
        return jdks.isEmpty() ? List.of(Path.of(System.getProperty("java.home"))) : jdks;
    }

    /** A JDK's name in the table, such as "Java 17". */
    static String name(Path jdk) {
        Run version =
                Run.of(List.of(jdk.resolve("bin/java").toString(), "--version"), Map.of(), Run.Keep.OUTPUT_AND_MEMORY);
        return "Java " + version.find("^\\S+ (\\d+)");
    }

    String pattern(String name) {
        return patterns.resolve(name).toString();
    }

    boolean hasGolly() {
        return golly != null;
    }

    Optional<Path> avx23() {
        return Optional.ofNullable(avx23);
    }

    String vectorOptions() {
        return avx2Alone ? "-XX:UseAVX=2" : "";
    }

    int runs() {
        return runs;
    }

    /** A cell type as a rule file for Golly. */
    String gollyRule(String type) {
        return launch(jdks().get(0), "", Run.Keep.OUTPUT_AND_MEMORY, "life", List.of("types", type, "--golly"))
                .output();
    }

    /** Returns a folder for files that should outlast the benchmark. */
    Path outputFolder() throws IOException {
        return Files.createDirectories(root.resolve("target/bench"));
    }

    /** Runs a launcher, such as {@code life1}. */
    Run launch(Path jdk, String javaOptions, Run.Keep keep, String launcher, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(root.resolve(launcher).toString()));
        command.addAll(arguments);
        return Run.of(command, Map.of("JAVA_HOME", jdk.toString(), "JAVA_OPTS", javaOptions), keep);
    }

    /** Runs {@code life run} on a pattern, with options separated by spaces. */
    Result life(Path jdk, String javaOptions, List<String> pattern, String options) {
        return life(jdk, javaOptions, pattern, options, "population");
    }

    /** Does the same, and takes the population from the given key of the summary. */
    Result life(Path jdk, String javaOptions, List<String> pattern, String options, String populationKey) {
        List<String> arguments = new ArrayList<>(List.of("run", "--json"));
        arguments.addAll(pattern);
        arguments.addAll(List.of(options.split(" ")));
        Run run = launch(jdk, javaOptions, Run.Keep.OUTPUT_AND_MEMORY, "life", arguments);
        JsonObject json = JsonParser.parseString(run.output()).getAsJsonObject();
        return new Result(
                run.seconds(),
                json.get("stepSeconds").getAsDouble(),
                run.megabytes(),
                json.get(populationKey).getAsString(),
                json.get("engine").getAsString() + ", " + json.get("kernel").getAsString());
    }

    /** The stepping time comes from the time stamps that bgolly prints before and after. */
    Result golly(String algorithm, Path rules, String file, long generations) {
        String count = Long.toString(generations);
        List<String> command = new ArrayList<>(List.of(
                String.valueOf(golly),
                "-b",
                "-a",
                algorithm,
                "-s",
                rules + "/",
                "-M",
                "2000",
                "-m",
                count,
                "-i",
                count));
        // Golly counts dead cells of other types too, so under a rule file the live ones are counted in what it saves.
        boolean mixed = algorithm.equals("RuleLoader");
        Path saved = rules.resolve("golly.rle");
        command.addAll(mixed ? List.of("-o", saved.toString(), file) : List.of(file));
        Run run = Run.of(command, Map.of(), Run.Keep.OUTPUT_AND_MEMORY);
        double loaded = Double.parseDouble(run.find("(?m)^(\\S+) 0$"));
        double finished = Double.parseDouble(run.find("(?m)^(\\S+) [\\d,]+$"));
        return new Result(
                run.seconds(),
                finished - loaded,
                run.megabytes(),
                mixed
                        ? Patterns.read(saved).population().toString()
                        : run.find(" pop ([\\d,]+)").replace(",", ""),
                "Golly");
    }

    static Result avx23(Path program, int side, int generations) {
        String command = "-w " + side + " -h " + side + " -r -m " + generations + " -i " + generations + " avx23";
        List<String> arguments = new ArrayList<>(List.of(program.toString()));
        arguments.addAll(List.of(command.split(" ")));
        Run run = Run.of(arguments, Map.of(), Run.Keep.OUTPUT_AND_MEMORY);
        return new Result(
                run.seconds(),
                Double.parseDouble(run.find(" time (\\S+)")),
                run.megabytes(),
                run.find("Final pop is (\\d+)"),
                "avx23");
    }

    /** Runs a file in steps of a length that suits Golly. Its population counts every state but 0. */
    Result gollyInSteps(String algorithm, String file, long generations, long step) {
        return gollyInSteps(Run.MOST_SECONDS, algorithm, file, generations, step);
    }

    /** Runs a file in one step. Returns nothing if the algorithm cannot run it within some seconds. */
    Optional<Result> gollyWithin(double limit, String algorithm, String file, long generations) {
        try {
            return Optional.of(gollyInSteps(limit, algorithm, file, generations, generations));
        } catch (Run.Failed e) {
            return Optional.empty();
        }
    }

    private Result gollyInSteps(double limit, String algorithm, String file, long generations, long step) {
        Run run = Run.within(
                limit,
                List.of(
                        String.valueOf(golly),
                        "-a",
                        algorithm,
                        "-s",
                        patterns.resolveSibling("Rules") + "/",
                        "-M",
                        "2000",
                        "-m",
                        "" + generations,
                        "-i",
                        "" + step,
                        file),
                Map.of(),
                Run.Keep.OUTPUT_AND_MEMORY);
        return new Result(
                run.seconds(),
                run.seconds(),
                run.megabytes(),
                run.find("(?m)^[\\d,]+: ([\\d,]+)$").replace(",", ""),
                algorithm);
    }
}
