package org.lifeform.soup.internal;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identifier;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.engine.internal.choice.EngineChooser;
import org.lifeform.pattern.Pattern;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.soup.SoupTally;

/** Counts the objects of one soup at a time with {@link Identifier}, where the fast soup search cannot be used. */
public record SlowPath(SoupRecipe recipe, Monitor monitor) {
    private static final EngineOptions ONE_THREAD = EngineChooser.forSoups();

    /** A soup is said to explode if it gains this many cells, times the square of the rule's range, in a trial run. */
    private static final int EXPLOSION_CELLS = 5000;

    private static final int EXPLOSION_GENERATIONS = 16_384;

    /** Up to this many soups are tried before a search. If most of them explode, the rule is refused. */
    private static final int TRIAL_SOUPS = 7;

    private static final int SAMPLES = 64;

    public static Stepper stepper(Monitor monitor) {
        return new Stepper(ONE_THREAD, monitor);
    }

    public SoupTally search(long first, long count) {
        SoupTally tally = new SoupTally();
        for (long soup = first; soup < first + count; soup++) {
            long explosion = explosion(soup, true);
            if (explosion > 0) {
                countUnsettled(soup, explosion, tally);
            } else {
                count(soup, tally);
            }
        }
        return tally;
    }

    /**
     * Refuses a rule under which most soups explode. Slow growth counts as exploding, unless {@code namesGrowth} says
     * that the search can identify growing objects.
     */
    public void checkRule(boolean namesGrowth) {
        int exploded = 0;
        int tried = 0;
        while (Math.max(exploded, tried - exploded) <= TRIAL_SOUPS / 2) {
            exploded += Long.signum(explosion(tried++, !namesGrowth));
        }
        if (exploded > TRIAL_SOUPS / 2) {
            throw new LifeException("the rule " + recipe.rule() + " explodes: " + exploded + " of the first " + tried
                    + " soups kept growing, so there is no ash to count");
        }
    }

    /** Returns the generation by which a soup has exploded, or 0. If {@code growthCounts}, slow growth counts too. */
    private long explosion(long soup, boolean growthCounts) {
        Stepper stepper = stepper(monitor);
        try (Universe universe = stepper.start(recipe.soup(soup))) {
            long most = universe.population().longValue()
                    + (long) EXPLOSION_CELLS
                            * recipe.rule().range()
                            * recipe.rule().range();
            long halfway = 0;
            long time = 0;
            while (time < EXPLOSION_GENERATIONS) {
                long stride = Math.max(8, Long.highestOneBit(time) / 4);
                stepper.advance(universe, stride);
                time += stride;
                if (universe.population().longValue() > most) {
                    return time;
                }
                halfway = time == EXPLOSION_GENERATIONS / 2
                        ? universe.population().longValue()
                        : halfway;
            }
            return growthCounts && universe.population().longValue() > 1.5 * halfway + 100 ? time : 0;
        }
    }

    public void count(long soup, SoupTally tally) {
        Identification answer = identify(recipe.soup(soup));
        List<Find> finds = objects(answer);
        if (finds != null) {
            tally.addSettled(soup, finds, answer.generation().longValue());
        } else {
            tally.addUnsettled(soup, answer.kind() == Identification.Kind.GROWING ? "zz_LINEAR" : "PATHOLOGICAL");
        }
    }

    /** Runs a pattern. If it settles, adds the objects that it leaves to {@code finds} and returns true. */
    public boolean addObjects(Pattern cells, List<Find> finds) {
        List<Find> found = objects(identify(cells));
        finds.addAll(Objects.requireNonNullElse(found, List.of()));
        return found != null;
    }

    public Identification identify(Pattern cells) {
        Identification answer = Identifier.identify(cells, Identifier.DEFAULT_LIMIT, ONE_THREAD, monitor);
        stepper(monitor).checkCancelled();
        return answer;
    }

    private static @Nullable List<Find> objects(Identification answer) {
        return answer.kind() == Identification.Kind.DIES_OUT
                ? List.of()
                : answer.census().map(Find::all).orElse(null);
    }

    /** Counts a soup that never settles under apgsearch's label for its rate of growth, such as {@code zz_LINEAR}. */
    public void countUnsettled(long soup, long generations, SoupTally tally) {
        double[] sums = new double[SAMPLES + 1];
        Stepper stepper = stepper(monitor);
        try (Universe universe = stepper.start(recipe.soup(soup))) {
            for (int sample = 1; sample <= SAMPLES; sample++) {
                stepper.advance(universe, Math.max(1, generations / SAMPLES));
                sums[sample] = sums[sample - 1] + universe.population().doubleValue();
            }
            // Linear growth is tested for first, because if it began late the estimate below would call it explosive.
            LinearGrowth steady = LinearGrowth.of(universe.snapshot(), monitor);
            if (steady != null && steady.gain() > 0) {
                tally.addUnsettled(soup, "zz_LINEAR");
                return;
            }
        }
        double power = Math.log(sums[SAMPLES] / sums[SAMPLES / 4]) / Math.log(4);
        tally.addUnsettled(
                soup,
                power < 1.15
                        ? "PATHOLOGICAL"
                        : power < 1.65
                                ? "zz_REPLICATOR"
                                : power < 2.1 ? "zz_LINEAR" : power < 2.9 ? "zz_EXPLOSIVE" : "zz_QUADRATIC");
    }
}
