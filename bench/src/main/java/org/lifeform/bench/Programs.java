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

/** Knows where Lifeform and the programs that it is compared with are, and how to run each of them. */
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

    /** Returns a copy that runs Lifeform from the checkout named by {@code --earlier}, if that option was given. */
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

    /** Returns a JDK's name for the table of results, such as "Java 17". */
    static String name(Path jdk) {
        Run version = Run.of(List.of(jdk.resolve("bin/java").toString(), "--version"));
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

    /** Returns how often to repeat a very large workload, on which the other programs take minutes. */
    int fewRuns() {
        return Math.min(runs, 3);
    }

    /** Returns the text of a rule file with which Golly can run a cell type. */
    String gollyRule(String type) {
        return command(jdks().get(0), "types", type, "--golly").output();
    }

    /** Returns a folder for files that should outlast the benchmark. */
    Path outputFolder() throws IOException {
        return Files.createDirectories(root.resolve("target/bench"));
    }

    /** Times a command such as {@code life1 traffic 7 5 3}, and discards its output. */
    Result timed(Path jdk, String command) {
        List<String> words = List.of(command.split(" "));
        return Result.of(launch(jdk, "", Run.Keep.NOTHING, words.get(0), words.subList(1, words.size())));
    }

    /** Runs the {@code life} command, and keeps its output and its peak memory. */
    Run command(Path jdk, String... arguments) {
        return launch(jdk, "", Run.Keep.OUTPUT_AND_MEMORY, "life", List.of(arguments));
    }

    /** Runs one of Lifeform's start scripts, such as {@code life1}. */
    private Run launch(Path jdk, String javaOptions, Run.Keep keep, String launcher, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(root.resolve(launcher).toString()));
        command.addAll(arguments);
        return Run.within(
                Run.MOST_SECONDS, command, Map.of("JAVA_HOME", jdk.toString(), "JAVA_OPTS", javaOptions), keep);
    }

    /** Runs {@code life run} on a pattern file with the first JDK. The options are separated by spaces. */
    Result life(String file, String options) {
        return life(jdks().get(0), "", List.of(file), options);
    }

    /** Runs {@code life run} on a pattern with a given JDK. The options are separated by spaces. */
    Result life(Path jdk, String javaOptions, List<String> pattern, String options) {
        return life(jdk, javaOptions, pattern, options, "population");
    }

    /** Runs {@code life run}, and takes the population from the given key of its JSON summary. */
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

    /** Runs a file in Golly in one step. The stepping time comes from the time stamps that bgolly prints. */
    Result golly(String algorithm, Path rules, String file, long generations) {
        List<String> command = bgolly(algorithm, rules, generations, generations);
        command.add("-b");
        // Under a rule file Golly's population includes dead cell types, so live cells are counted in its output.
        boolean mixed = algorithm.equals("RuleLoader");
        Path saved = rules.resolve("golly.rle");
        command.addAll(mixed ? List.of("-o", saved.toString(), file) : List.of(file));
        Run run = Run.of(command);
        double loaded = Double.parseDouble(run.find("(?m)^(\\S+) 0$"));
        double finished = Double.parseDouble(run.find("(?m)^(\\S+) [\\d,]+$"));
        String population = mixed ? Patterns.read(saved).population().toString() : run.find(" pop ([\\d,]+)");
        return new Result(run.seconds(), finished - loaded, run.megabytes(), population.replace(",", ""), "Golly");
    }

    static Result avx23(Path program, int side, int generations) {
        String command = "-w " + side + " -h " + side + " -r -m " + generations + " -i " + generations + " avx23";
        List<String> arguments = new ArrayList<>(List.of(program.toString()));
        arguments.addAll(List.of(command.split(" ")));
        Run run = Run.of(arguments);
        double stepping = Double.parseDouble(run.find(" time (\\S+)"));
        return new Result(run.seconds(), stepping, run.megabytes(), run.find("Final pop is (\\d+)"), "avx23");
    }

    /** Runs a file in Golly, {@code step} generations at a time. The population includes every state except 0. */
    Result gollyInSteps(double limit, String algorithm, String file, long generations, long step) {
        List<String> command = bgolly(algorithm, patterns.resolveSibling("Rules"), generations, step);
        command.add(file);
        Run run = Run.within(limit, command, Map.of(), Run.Keep.OUTPUT_AND_MEMORY);
        String population = run.find("(?m)^[\\d,]+: ([\\d,]+)$").replace(",", "");
        return new Result(run.seconds(), run.seconds(), run.megabytes(), population, algorithm);
    }

    /** Returns the start of a command that runs bgolly with 2,000 MB of memory. The caller adds the file. */
    private List<String> bgolly(String algorithm, Path rules, long generations, long step) {
        List<String> command = new ArrayList<>(List.of(String.valueOf(golly), "-a", algorithm, "-s", rules + "/"));
        command.addAll(List.of("-M", "2000", "-m", Long.toString(generations), "-i", Long.toString(step)));
        return command;
    }
}
