package org.lifeform.picture.plot;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.lifeform.engine.Universe;

/** The live cells of one generation: a count for each cell type, or one count if the rule has no types. */
public record PopulationSample(BigInteger generation, List<BigInteger> counts) {
    public static PopulationSample of(Universe universe) {
        int types = universe.rule().types().size();
        if (types < 2) {
            return new PopulationSample(universe.generation(), List.of(universe.population()));
        }
        return new PopulationSample(
                universe.generation(),
                IntStream.range(0, types)
                        .mapToObj(type -> universe.count(universe.rule().state(type, true)))
                        .toList());
    }

    public BigInteger population() {
        return counts.stream().reduce(BigInteger.ZERO, BigInteger::add);
    }
}
