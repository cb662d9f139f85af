package org.lifeform.analysis.internal;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Measures;
import org.lifeform.analysis.internal.census.ObjectLabel;
import org.lifeform.analysis.internal.growth.Source;
import org.lifeform.analysis.internal.search.Trend;

/** The facts behind an {@link Identification}, filled in as they are found. */
public final class Findings {
    public final Identification.Kind kind;
    public final BigInteger generation;
    public final BigInteger population;
    public @Nullable Motion motion;
    public @Nullable Trend trend;
    public @Nullable Source source;
    public @Nullable Measures measures;
    public @Nullable ObjectLabel label;
    public @Nullable List<CensusEntry> census;

    public Findings(Identification.Kind kind, BigInteger generation, BigInteger population) {
        this.kind = kind;
        this.generation = generation;
        this.population = population;
    }
}
