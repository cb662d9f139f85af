package org.lifeform.cli.option;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import picocli.CommandLine.Option;

/** The options {@code -g} and {@code --to}, which say how many generations to run. */
public final class GenerationFlags {
    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            description = "Advance N generations: 1000, 1e9 or 2**40.")
    public @Nullable BigInteger generations;

    @Option(names = "--to", paramLabel = "N", description = "End at generation N instead.")
    public @Nullable BigInteger last;

    public void refuseBoth() {
        refuseIf(generations != null && last != null, "give -g or --to, not both");
    }

    public boolean isGiven() {
        return generations != null || last != null;
    }

    /** Returns how many generations to advance from {@code start}, or nothing if neither -g nor --to was given. */
    public Optional<BigInteger> from(BigInteger start) {
        refuseBoth();
        if (!isGiven()) {
            return Optional.empty();
        }
        BigInteger end = last != null ? last : start.add(generations);
        if (end.compareTo(start) < 0) {
            throw new LifeException("the pattern is already at generation " + start + ", past --to " + end);
        }
        if (end.bitLength() > Limits.NUMBER_BITS) {
            throw new LifeException("that is past the generation limit: it must be below 2^" + Limits.NUMBER_BITS);
        }
        return Optional.of(end.subtract(start));
    }
}
