package org.lifeform.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs several programs in turn on one workload, and gives the median result of each. */
final class Race {
    /** Stands for the result of a program that was not available to compare with. */
    private static final Result MISSING = new Result(Double.NaN, Double.NaN, Double.NaN, "", "");

    private final Map<String, Supplier<Result>> entrants = new LinkedHashMap<>();
    private final Map<String, List<Result>> results = new HashMap<>();

    void enter(String name, Supplier<Result> program) {
        entrants.put(name, program);
    }

    /** Runs the programs in turn, round after round, so that a change in the machine's speed affects all alike. */
    void run(int rounds) {
        for (int round = 0; round < rounds; round++) {
            entrants.forEach((name, program) ->
                    results.computeIfAbsent(name, key -> new ArrayList<>()).add(program.get()));
        }
    }

    /** Runs one program several times, and returns its median result. */
    static Result alone(int rounds, Supplier<Result> program) {
        return Result.median(Stream.generate(program).limit(rounds).toList());
    }

    Result result(String name) {
        List<Result> runs = results.get(name);
        return runs == null ? MISSING : Result.median(runs);
    }
}
