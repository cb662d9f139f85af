package org.lifeform.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.lifeform.analysis.internal.Findings;
import org.lifeform.analysis.internal.IdentificationWording;
import org.lifeform.analysis.internal.census.Census;
import org.lifeform.analysis.internal.growth.Source;
import org.lifeform.analysis.internal.search.Trend;

/** What a pattern does, as far as {@link Identifier} could establish. Generations count on from the pattern's own. */
public final class Identification {
    /** The possible answers. */
    public enum Kind {
        /** No live cell is left. */
        DIES_OUT,
        /** It is, or becomes, a single thing that never changes. */
        STILL_LIFE,
        /** It is, or becomes, a single thing that repeats in place. */
        OSCILLATOR,
        /** It is, or becomes, a single thing that repeats in another place. */
        SPACESHIP,
        /** It becomes several periodic objects and escaping spaceships that never meet again. */
        ASH,
        /** It had not settled where the search ended, and its population was rising steadily, or as a breeder's does. */
        GROWING,
        /** It was not found to have settled where the search ended. */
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

    private final Findings facts;
    private final String sentence;

    /** @hidden Takes over the findings, which must not change again. */
    public static Identification of(Findings facts, String sentence) {
        return new Identification(facts, sentence);
    }

    private Identification(Findings facts, String sentence) {
        this.facts = facts;
        this.sentence = sentence;
    }

    /** Returns the answer in brief. */
    public Kind kind() {
        return facts.kind;
    }

    /** Returns the answer for people. */
    public String sentence() {
        return sentence;
    }

    /** Returns the generation that the answer speaks of: where the pattern settled, or else where the search ended. */
    public BigInteger generation() {
        return facts.generation;
    }

    /** Returns the number of live cells at that {@link #generation}, unless the answer is "unknown". */
    public Optional<BigInteger> population() {
        return facts.kind == Kind.UNKNOWN ? Optional.empty() : Optional.of(facts.population);
    }

    /** Returns the first generation from which only periodic objects and escaping spaceships remain, never to meet. */
    public Optional<BigInteger> settlesAt() {
        boolean open = facts.kind == Kind.GROWING || facts.kind == Kind.STILL_CHANGING || facts.kind == Kind.UNKNOWN;
        return open ? Optional.empty() : Optional.of(facts.generation);
    }

    /**
     * Returns the generation after which there is nothing new to watch: where it dies out or settles into ash, or where
     * a still life, an oscillator or a spaceship first repeats. One whose period is past the default limit stops where it settles.
     */
    public Optional<BigInteger> stopsAt() {
        return facts.motion != null
                        && facts.kind == facts.motion.kind()
                        && facts.motion.period() <= Identifier.DEFAULT_LIMIT
                ? Optional.of(facts.generation.add(BigInteger.valueOf(facts.motion.period())))
                : settlesAt();
    }

    /** Returns the generations in which the whole pattern, or its source of growth, repeats; or else it gains its {@link #growth}. */
    public OptionalLong period() {
        if (facts.trend != null && facts.motion == null) {
            return OptionalLong.of(facts.trend.period());
        }
        return facts.motion == null ? OptionalLong.empty() : OptionalLong.of(facts.motion.period());
    }

    /** Returns how far a pattern, or its source of growth, moves to the right in a period. */
    public OptionalLong dx() {
        return facts.motion != null && facts.motion.moves() ? OptionalLong.of(facts.motion.dx()) : OptionalLong.empty();
    }

    /** Returns how far a pattern, or its source of growth, moves down in a period. */
    public OptionalLong dy() {
        return facts.motion != null && facts.motion.moves() ? OptionalLong.of(facts.motion.dy()) : OptionalLong.empty();
    }

    /** Returns the live cells that a steadily growing pattern gains in a {@link #period}, on average. */
    public OptionalLong growth() {
        Trend trend = facts.trend;
        return trend == null ? OptionalLong.empty() : OptionalLong.of(trend.growthIn(period().orElseThrow()));
    }

    /** Returns what makes a growing pattern grow, if that was found. */
    public Optional<GrowthKind> growsAs() {
        return Optional.ofNullable(facts.source).map(Source::kind);
    }

    /** Returns what a gun, a puffer, a rake or a breeder puts out in one {@link #period}, commonest first. */
    public Optional<List<CensusEntry>> emits() {
        return Optional.ofNullable(facts.source)
                .map(source -> Census.entries(source.output().entrySet()))
                .filter(entries -> !entries.isEmpty());
    }

    /** Returns the populations, bounding box, mod and heat of an oscillator or a spaceship, unless it is very large. */
    public Optional<Measures> measures() {
        return Optional.ofNullable(facts.measures);
    }

    /** Returns the {@link #sentence}, and on a second line any {@link #measures}. */
    public String report() {
        return sentence
                + measures()
                        .map(found -> "\n" + IdentificationWording.measures(found))
                        .orElse("");
    }

    /**
     * Returns the canonical apgcode of a still life, an oscillator or a spaceship. There is none under a rule of more
     * than two states, for an object that depends on a board's edges, or for a very large one.
     */
    public Optional<String> apgcode() {
        return Optional.ofNullable(facts.label == null ? null : facts.label.apgcode());
    }

    /** Returns the name of a still life, an oscillator or a spaceship that is one of the common objects of Life. */
    public Optional<String> name() {
        return Optional.ofNullable(facts.label == null ? null : facts.label.name());
    }

    /** Returns the objects of a settled pattern, commonest first, unless it died out or is too large to take apart. */
    public Optional<List<CensusEntry>> census() {
        return Optional.ofNullable(facts.census);
    }

    @Override
    public String toString() {
        return sentence;
    }
}
