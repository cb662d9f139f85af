package org.lifeform.game;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.Universe;

/** How far a {@link UserInterface} is asked to play. Where it ends, the Text interface returns and the others pause. */
public final class Playback {
    private final @Nullable BigInteger generations;
    private final @Nullable Predicate<Universe> stop;

    private Playback(@Nullable BigInteger generations, @Nullable Predicate<Universe> stop) {
        this.generations = generations;
        this.stop = stop;
    }

    /** Leaves the length to the interface and its user. */
    public static Playback openEnded() {
        return new Playback(null, null);
    }

    /** Asks for the current generation and so many more. */
    public static Playback of(BigInteger generations) {
        if (generations.signum() < 0) {
            throw new LifeException("the number of generations cannot be negative: " + generations);
        }
        return new Playback(generations, null);
    }

    /** Returns the same, but ending at the first generation shown for which a condition holds. */
    public Playback until(Predicate<Universe> condition) {
        return new Playback(generations, condition);
    }

    /** Returns the number of generations to show after the current one, if one was asked for. */
    public Optional<BigInteger> generations() {
        return Optional.ofNullable(generations);
    }

    /** Returns the condition that ends the play, if any. Test it after each step, on the thread that steps. */
    public Optional<Predicate<Universe>> stopCondition() {
        return Optional.ofNullable(stop);
    }
}
