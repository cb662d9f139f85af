package org.lifeform.bench;

import java.util.Arrays;
import java.util.List;

/** What one run of Lifeform or a peer achieved. What a program does not report is NaN or "". */
record Result(double seconds, double stepSeconds, double megabytes, String population, String how) {
    static Result of(Run run) {
        return new Result(run.seconds(), Double.NaN, run.megabytes(), "", "");
    }

    /** Each figure's median over some runs, all of which must have reached the same population. */
    static Result median(List<Result> runs) {
        Result last = runs.get(runs.size() - 1);
        runs.forEach(run -> run.requirePopulation(last.population));
        return new Result(
                median(runs.stream().mapToDouble(Result::seconds).toArray()),
                median(runs.stream().mapToDouble(Result::stepSeconds).toArray()),
                median(runs.stream().mapToDouble(Result::megabytes).toArray()),
                last.population,
                last.how);
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }

    void requirePopulation(String expected) {
        if (!population.equals(expected)) {
            throw new IllegalStateException(
                    "population " + population + " from " + how + ", but " + expected + " is expected");
        }
    }
}
