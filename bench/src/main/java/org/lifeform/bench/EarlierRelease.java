package org.lifeform.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Compares each engine's stepping time with that of another checkout. */
final class EarlierRelease {
    private static final String SOUP = "--random 0.5 --seed 1 --size ";

    /** The timings of two runs of the same code can differ by about this factor. */
    private static final double NOISE = 1.05;

    private EarlierRelease() {}

    static void compare(Programs ours, Programs theirs, Path planeSoup) {

        Map<String, Integer> lengths =
                Map.of("Conway", 8000, "HighLife", 8000, "Amoeba", 6000, "Friendly", 2000, "Morphing", 2000);
        new TreeMap<>(lengths)
                .forEach((type, length) -> compare(
                        ours,
                        theirs,
                        type,
                        List.of(),
                        SOUP + "4096x4096 --threads 1 --cell " + type + " -g " + length));
        compare(ours, theirs, "torus", List.of(), SOUP + "1024x1024 -g 30000 --edges wrap --cell Morphing");
        compare(ours, theirs, "plane", List.of(planeSoup.toString()), "-g 10000");
        compare(ours, theirs, "hash", List.of(ours.pattern("HashLife/mosquito5.mc")), "-g 2^28");
    }

    private static void compare(Programs ours, Programs theirs, String workload, List<String> pattern, String options) {
        Race race = new Race();
        race.enter("now", () -> ours.life(ours.jdks().get(0), "", pattern, options));
        race.enter("then", () -> theirs.life(ours.jdks().get(0), "", pattern, options));
        race.run(ours.runs());
        Result now = race.result("now");
        Result then = race.result("then");
        now.requirePopulation(then.population());
        Table.atMostTimes(workload + ", stepping", now.stepSeconds(), "earlier", then.stepSeconds(), NOISE);
    }
}
