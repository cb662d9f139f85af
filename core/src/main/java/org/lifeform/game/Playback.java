package org.lifeform.game;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;

/** How far a {@link UserInterface} is asked to play. Where it ends, the Text interface returns and the others pause. */
public final class Playback {
    private final @Nullable BigInteger generations;

    private Playback(@Nullable BigInteger generations) {
        this.generations = generations;
    }

    /** Leaves the length to the interface and its user. */
    public static Playback openEnded() {
        return new Playback(null);
    }

    /** Asks for the current generation and so many more. */
    public static Playback of(BigInteger generations) {
        if (generations.signum() < 0) {
            throw new LifeException("the number of generations cannot be negative: " + generations);
        }
        return new Playback(generations);
    }

    /** Returns the number of generations to show after the current one, if one was asked for. */
    public Optional<BigInteger> generations() {
        return Optional.ofNullable(generations);
    }
}
