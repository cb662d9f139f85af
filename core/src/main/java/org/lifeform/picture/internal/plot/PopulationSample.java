package org.lifeform.picture.internal.plot;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifeform.engine.Universe;

/** The live cells of one generation: a count for each cell type, or one count if the rule has no types. */
public record PopulationSample(BigInteger generation, List<BigInteger> counts) {
    public static PopulationSample of(Universe universe) {
        int types = universe.rule().types().size();
        if (types < 2) {
            return new PopulationSample(universe.generation(), List.of(universe.population()));
        }
        List<BigInteger> counts = new ArrayList<>();
        for (int type = 0; type < types; type++) {
            counts.add(universe.count(2 * type + 1));
        }
        return new PopulationSample(universe.generation(), List.copyOf(counts));
    }

    public BigInteger population() {
        return counts.stream().reduce(BigInteger.ZERO, BigInteger::add);
    }
}
