package org.lifeform.game;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;

/** Says how many generations a {@link UserInterface} is to play before it returns or pauses. */
public final class Playback {
    private final @Nullable BigInteger generations;

    private Playback(@Nullable BigInteger generations) {
        this.generations = generations;
    }

    /** Returns a playback with no set length, so that the interface and its user decide when to stop. */
    public static Playback openEnded() {
        return new Playback(null);
    }

    /** Returns a playback that shows the current generation and this many more. */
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
