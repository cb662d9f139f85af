package org.lifeform.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.internal.Motion;

/** What a pattern does, as far as {@code Identifier} could establish. Generations are numbered as the pattern numbers them. */
public final class Identification {
    /** The kinds of thing that a pattern can turn out to be. */
    public enum Kind {
        /** No live cell is left. */
        DIES_OUT,
        /** The pattern is, or becomes, a single object that never changes. */
        STILL_LIFE,
        /** The pattern is, or becomes, a single object that repeats in place. */
        OSCILLATOR,
        /** The pattern is, or becomes, a single object that repeats in another place. */
        SPACESHIP,
        /** The pattern becomes several periodic objects and escaping spaceships that never meet again. */
        ASH,
        /** When the search ended, the pattern's population was rising steadily or with the square of the time. */
        GROWING,
        /** The pattern had not been shown to settle or to grow steadily when the search ended. */
        STILL_CHANGING,
        /** Nothing was established: the search was cancelled, or the pattern is too large to look at. */
        UNKNOWN;

        /** Returns the kind as the command line spells it. */
        @Override
        public String toString() {
            return this == ASH
                    ? "settles into ash"
                    : name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** @hidden What was found about a pattern that has settled. {@code whole} describes all of it as one object. */
    public record Remains(
            @Nullable List<CensusEntry> census,
            @Nullable CensusEntry whole,
            @Nullable Measures measures) {}

    /** @hidden What was found about a pattern that grows. {@code cells} is the number that it gains in a period. */
    public record Increase(@Nullable Long cells, @Nullable GrowthKind kind, List<CensusEntry> emits) {}

    /** {@link #stopsAt} lets an oscillator or a spaceship run for one period only if that is at most this long. */
    private static final long LONGEST_PERIOD_WATCHED = 100_000;

    private final Kind kind;
    private final String sentence;
    private final BigInteger generation;
    private final BigInteger population;
    private final Optional<Motion> motion;
    private final Optional<Remains> remains;
    private final Optional<Increase> increase;

    /** @hidden Makes an answer. The {@code motion} describes the pattern, or the gun or puffer that makes it grow. */
    public Identification(
            Kind kind,
            String sentence,
            BigInteger generation,
            BigInteger population,
            @Nullable Motion motion,
            @Nullable Remains remains,
            @Nullable Increase increase) {
        this.kind = kind;
        this.sentence = sentence;
        this.generation = generation;
        this.population = population;
        this.motion = Optional.ofNullable(motion);
        this.remains = Optional.ofNullable(remains);
        this.increase = Optional.ofNullable(increase);
    }

    /** Returns what kind of thing the pattern turned out to be, such as an oscillator. */
    public Kind kind() {
        return kind;
    }

    /** Returns what the pattern does, in English. */
    public String sentence() {
        return sentence;
    }

    /** Returns the generation that the answer speaks of: where the pattern settled, or else where the search ended. */
    public BigInteger generation() {
        return generation;
    }

    /** Returns the number of live cells where the pattern settled or the search ended, unless nothing is known. */
    public Optional<BigInteger> population() {
        return kind == Kind.UNKNOWN ? Optional.empty() : Optional.of(population);
    }

    /** Returns the first generation from which only periodic objects and escaping spaceships remain, never to meet. */
    public Optional<BigInteger> settlesAt() {
        return remains.map(settled -> generation);
    }

    /**
     * Returns the generation after which there is nothing new to watch: where the pattern dies out or settles into ash,
     * or where a still life, an oscillator or a spaceship first repeats. For a period over 100,000, this is the
     * generation at which the pattern settles.
     */
    public Optional<BigInteger> stopsAt() {
        long period = period().orElse(0);
        boolean watchesOnePeriod = kind != Kind.ASH && period <= LONGEST_PERIOD_WATCHED;
        return settlesAt().map(settled -> settled.add(BigInteger.valueOf(watchesOnePeriod ? period : 0)));
    }

    /**
     * Returns the period of the whole pattern, or of the gun, puffer or breeder that makes it grow. If the pattern
     * grows steadily and the cause was not found, this is the period with which its population rises.
     */
    public OptionalLong period() {
        return motion.stream().mapToLong(Motion::period).findAny();
    }

    /** Returns how far a pattern, or its source of growth, moves to the right in a period. */
    public OptionalLong dx() {
        return motion.filter(Motion::moves).stream().mapToLong(Motion::dx).findAny();
    }

    /** Returns how far a pattern, or its source of growth, moves down in a period. */
    public OptionalLong dy() {
        return motion.filter(Motion::moves).stream().mapToLong(Motion::dy).findAny();
    }

    /** Returns the live cells that a steadily growing pattern gains in a {@link #period}, on average. */
    public OptionalLong growth() {
        return increase.map(Increase::cells).stream().mapToLong(Long::longValue).findAny();
    }

    /** Returns what makes a growing pattern grow, if that was found. */
    public Optional<GrowthKind> growsAs() {
        return increase.map(Increase::kind);
    }

    /** Returns what a gun, a puffer, a rake or a breeder puts out in one {@link #period}, commonest first. */
    public Optional<List<CensusEntry>> emits() {
        return increase.map(Increase::emits).filter(entries -> !entries.isEmpty());
    }

    /** Returns the populations, bounding box, mod and heat of an oscillator or a spaceship, unless it is very large. */
    public Optional<Measures> measures() {
        return remains.map(Remains::measures);
    }

    /** Returns the {@link #sentence}, and on a second line any {@link #measures}. */
    public String report() {
        return sentence + measures().map(found -> "\n" + found).orElse("");
    }

    /**
     * Returns the canonical apgcode of a still life, an oscillator or a spaceship. There is none under a rule of more
     * than two states, for an object that depends on a board's edges, or for a very large one.
     */
    public Optional<String> apgcode() {
        return remains.map(Remains::whole).flatMap(CensusEntry::apgcode);
    }

    /** Returns the name of a still life, an oscillator or a spaceship that is one of the common objects of Life. */
    public Optional<String> name() {
        return remains.map(Remains::whole).flatMap(CensusEntry::name);
    }

    /** Returns the objects of a settled pattern, commonest first, unless it died out or is too large to take apart. */
    public Optional<List<CensusEntry>> census() {
        return remains.map(Remains::census);
    }

    @Override
    public String toString() {
        return sentence;
    }
}
