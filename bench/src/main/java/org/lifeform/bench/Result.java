package org.lifeform.bench;

import java.util.Arrays;
import java.util.List;

/** The times, peak memory and final population of one run. A figure that the program does not report is NaN or "". */
record Result(double seconds, double stepSeconds, double megabytes, String population, String how) {
    static Result of(Run run) {
        return of(run, "", "");
    }

    /** Returns the result of a program that does not report the time that it spent on stepping. */
    static Result of(Run run, String population, String how) {
        return new Result(run.seconds(), Double.NaN, run.megabytes(), population, how);
    }

    /** Returns the median of each figure over some runs. Throws if the runs did not all reach the same population. */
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

    static double median(double[] values) {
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
