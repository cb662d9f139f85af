package org.lifeform.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Option;

/**
 * Times random jobs once each in Lifeform, with default options, and in Golly's best algorithm, and lists the worst
 * first. Lifeform's target is Golly's time plus an allowance for starting Java, which is three times a trivial run.
 */
final class Survey {
    /** Golly's algorithms, in groups that run the same rules. */
    private static final List<List<String>> ALGORITHMS = List.of(
            List.of("QuickLife", "HashLife"),
            List.of("Generations"),
            List.of("Larger than Life"),
            List.of("JvN"),
            List.of("Super"),
            List.of("RuleLoader"));

    /** A job's generations are multiplied by this until it reaches its full length or takes Golly over a second. */
    private static final int GROWTH = 8;

    private static final int FEWEST_GENERATIONS = 16;
    private static final double MOST_SECONDS = 10;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the survey's jobs. Default: 1.")
    private long seed = 1;

    @Option(names = "--jobs", paramLabel = "N", description = "The number of jobs in the survey. Default: 100.")
    private int jobs = 100;

    private record Outcome(String job, Result ours, Result golly) {
        double speed() {
            return golly.seconds() / ours.seconds();
        }
    }

    /** Runs the survey. The jobs' pattern files are left in {@code folder}, so that any job can be run again. */
    void run(Programs programs, Path folder) {
        if (!programs.hasGolly()) {
            Table.note("the survey", "", "missing");
            return;
        }
        Result shortest = Race.alone(programs.runs(), () -> programs.life("glider", "-g 4"));
        double allowance = 3 * shortest.seconds();

        SurveyJobs source = new SurveyJobs(seed, Path.of(programs.pattern("")));
        List<Outcome> outcomes = new ArrayList<>();
        for (int number = 1; outcomes.size() < jobs; number++) {
            measure(programs, source.next(folder.resolve(seed + "-" + number + ".rle")))
                    .ifPresent(outcomes::add);
        }
        ToDoubleFunction<Outcome> margin = outcome -> (outcome.golly.seconds() + allowance) / outcome.ours.seconds();
        outcomes.sort(Comparator.comparingDouble(margin));
        for (Outcome outcome : outcomes) {
            Table.atLeast(
                    outcome.job,
                    Table.timeAndMemory(outcome.ours) + ", " + outcome.ours.how(),
                    outcome.golly.how() + " " + Table.figure(outcome.golly.seconds()) + " s, plus "
                            + Table.figure(allowance) + " s",
                    margin.applyAsDouble(outcome),
                    1);
        }
        List<Outcome> slow =
                outcomes.stream().filter(outcome -> outcome.golly.seconds() > 1).toList();
        double meanLog = slow.stream()
                .mapToDouble(outcome -> Math.log(outcome.speed()))
                .average()
                .orElse(Double.NaN);
        Table.atLeast(
                "the " + slow.size() + " jobs that take Golly over a second, geometric mean",
                "",
                "Golly",
                Math.exp(meanLog),
                4);
    }

    /** Times one job in both programs. Returns nothing if Golly cannot run even its first few generations in time. */
    private static Optional<Outcome> measure(Programs programs, SurveyJobs.Job job) {
        long next = job.generations();
        while (next / GROWTH >= FEWEST_GENERATIONS) {
            next /= GROWTH;
        }
        Result golly = null;
        long generations = 0;
        for (; next <= job.generations() && (golly == null || golly.seconds() < 1); next *= GROWTH) {
            Optional<Result> longer = bestOfGolly(programs, job, next);
            if (longer.isEmpty()) {
                break;
            }
            golly = longer.get();
            generations = next;
        }
        if (golly == null) {
            System.err.println("Golly cannot run this job in time, so it is left out: " + job.name());
            return Optional.empty();
        }
        String name = job.name() + "; `" + job.file().getFileName() + " -g " + generations + "`";
        System.err.println(name);
        Result ours = programs.life(
                programs.jdks().get(0), "", List.of(job.file().toString()), "-g " + generations, "occupied");
        ours.requirePopulation(golly.population());
        return Optional.of(new Outcome(name, ours, golly));
    }

    /** Returns the result of Golly's fastest algorithm for a job. Each is stopped once it is slower than the best. */
    private static Optional<Result> bestOfGolly(Programs programs, SurveyJobs.Job job, long generations) {
        Optional<Result> best = Optional.empty();
        for (int group = 0; group < ALGORITHMS.size() && best.isEmpty(); group++) {
            List<String> algorithms = new ArrayList<>(ALGORITHMS.get(group));
            Collections.rotate(algorithms, job.isRegular() ? 1 : 0);
            for (String algorithm : algorithms) {
                double limit = best.map(Result::seconds).orElse(MOST_SECONDS);
                try {
                    Result result =
                            programs.gollyInSteps(limit, algorithm, job.file().toString(), generations, generations);
                    best = result.seconds() < limit ? Optional.of(result) : best;
                } catch (Run.Failed ignored) {
                    // Golly's algorithm does not know the job's rule, or is slower than the best so far.
                }
            }
        }
        return best;
    }
}
