package org.lifeform.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.census.ObjectLabel;
import org.lifeform.analysis.internal.search.Trend;

/** What a pattern does, as far as {@link Identifier} could establish. Generations count on from the pattern's own. */
public final class Identification {
    /** The possible answers. */
    public enum Kind {
        /** No live cell is left. */
        DIES_OUT("dies out"),
        /** It is, or becomes, a single thing that never changes. */
        STILL_LIFE("still life"),
        /** It is, or becomes, a single thing that repeats in place. */
        OSCILLATOR("oscillator"),
        /** It is, or becomes, a single thing that repeats in another place. */
        SPACESHIP("spaceship"),
        /** It becomes several periodic objects and escaping spaceships that never meet again. */
        ASH("settles into ash"),
        /** It had not settled where the search ended, and its population was rising steadily. */
        GROWING("growing"),
        /** It was not found to have settled where the search ended. */
        STILL_CHANGING("still changing"),
        /** Nothing was established: the search was cancelled, or the pattern is too large to look at. */
        UNKNOWN("unknown");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        public static Kind of(Motion motion) {
            return motion.moves() ? SPACESHIP : motion.period() > 1 ? OSCILLATOR : STILL_LIFE;
        }

        /** Returns the kind as the command line spells it. */
        @Override
        public String toString() {
            return words;
        }
    }

    private final Kind kind;
    private final String sentence;
    private final BigInteger generation;
    private final BigInteger population;
    private final @Nullable Motion motion;
    private final @Nullable Trend trend;
    private final @Nullable ObjectLabel label;
    private final @Nullable List<CensusEntry> census;

    private Identification(Builder parts, String sentence) {
        this.kind = parts.kind;
        this.sentence = sentence;
        this.generation = parts.generation;
        this.population = parts.population;
        this.motion = parts.motion;
        this.trend = parts.trend;
        this.label = parts.label;
        this.census = parts.census;
    }

    /** Returns the answer in brief. */
    public Kind kind() {
        return kind;
    }

    /** Returns the answer for people. */
    public String sentence() {
        return sentence;
    }

    /** Returns the generation that the answer speaks of: where the pattern settled, or else where the search ended. */
    public BigInteger generation() {
        return generation;
    }

    /** Returns the number of live cells at that {@link #generation}, unless the answer is "unknown". */
    public Optional<BigInteger> population() {
        return kind == Kind.UNKNOWN ? Optional.empty() : Optional.of(population);
    }

    /** Returns the first generation from which only periodic objects and escaping spaceships remain, never to meet. */
    public Optional<BigInteger> settlesAt() {
        boolean open = kind == Kind.GROWING || kind == Kind.STILL_CHANGING || kind == Kind.UNKNOWN;
        return open ? Optional.empty() : Optional.of(generation);
    }

    /**
     * Returns the generation after which there is nothing new to watch: where it dies out or settles into ash, or where
     * a still life, an oscillator or a spaceship first repeats. One whose period is past the default limit stops where it settles.
     */
    public Optional<BigInteger> stopsAt() {
        return motion != null && kind != Kind.ASH && motion.period() <= Identifier.DEFAULT_LIMIT
                ? Optional.of(generation.add(BigInteger.valueOf(motion.period())))
                : settlesAt();
    }

    /** Returns the generations in which the whole pattern repeats, or in which it gains its {@link #growth}. */
    public OptionalLong period() {
        if (trend != null) {
            return OptionalLong.of(trend.period());
        }
        return motion == null ? OptionalLong.empty() : OptionalLong.of(motion.period());
    }

    /** Returns how far a pattern that travels as a whole moves to the right in a period. */
    public OptionalLong dx() {
        return motion != null && motion.moves() ? OptionalLong.of(motion.dx()) : OptionalLong.empty();
    }

    /** Returns how far a pattern that travels as a whole moves down in a period. */
    public OptionalLong dy() {
        return motion != null && motion.moves() ? OptionalLong.of(motion.dy()) : OptionalLong.empty();
    }

    /** Returns the live cells that a growing pattern gains in a period. */
    public OptionalLong growth() {
        return trend == null ? OptionalLong.empty() : OptionalLong.of(trend.growth());
    }

    /**
     * Returns the canonical apgcode of a still life, an oscillator or a spaceship. There is none under a rule of more
     * than two states, for an object that depends on a board's edges, or for a very large one.
     */
    public Optional<String> apgcode() {
        return Optional.ofNullable(label == null ? null : label.apgcode());
    }

    /** Returns the name of a still life, an oscillator or a spaceship that is one of the common objects of Life. */
    public Optional<String> name() {
        return Optional.ofNullable(label == null ? null : label.name());
    }

    /** Returns the objects of a settled pattern, commonest first, unless it died out or is too large to take apart. */
    public Optional<List<CensusEntry>> census() {
        return Optional.ofNullable(census);
    }

    @Override
    public String toString() {
        return sentence;
    }

    /** The facts, as they are found. */
    public static final class Builder {
        public final Kind kind;
        public final BigInteger generation;
        public final BigInteger population;

        public @Nullable Motion motion;

        public @Nullable Trend trend;

        public @Nullable ObjectLabel label;

        public @Nullable List<CensusEntry> census;

        public Builder(Kind kind, BigInteger generation, BigInteger population) {
            this.kind = kind;
            this.generation = generation;
            this.population = population;
        }

        public Identification build(String sentence) {
            return new Identification(this, sentence);
        }
    }
}
