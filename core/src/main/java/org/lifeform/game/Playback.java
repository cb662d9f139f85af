package org.lifeform.game;

import org.lifeform.text.Numbers;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;

/**
 * How many generations a {@link UserInterface} is to play. After them the Text interface returns, and others pause.
 *
 * @param generations the number of generations to show after the current one, if one was asked for
 */
public record Playback(Optional<BigInteger> generations) {
    

    /** Refuses a negative number of generations. */
public Playback {
if (generations.isPresent() && generations.get().signum() < 0) { throw new LifeException("the number of generations cannot be negative: " + generations.get()); }
}

    /** Sets no number of generations, so that the interface and its user decide when to stop. */
    public static Playback openEnded() {
        return new Playback(Optional.empty());
    }

    /** Asks for the current generation and this many more. */
    public static Playback of(BigInteger generations) {
        return new Playback(Optional.of(generations));
    }

    
}
