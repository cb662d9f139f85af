package org.lifeform.analysis;

import java.math.BigInteger;
import java.util.Optional;

/** What a pattern does, as far as {@link Identifier} could establish. */
public final class Identification {
    private final String sentence;
    private final Optional<BigInteger> lastNewGeneration;

    Identification(String sentence, Optional<BigInteger> lastNewGeneration) {
        this.sentence = sentence;
        this.lastNewGeneration = lastNewGeneration;
    }

    /** Returns the answer for people. */
    public String sentence() {
        return sentence;
    }

    /** Returns the generation after which there is nothing new to watch: where it dies, settles or first repeats. */
    public Optional<BigInteger> stopsAt() {
        return lastNewGeneration;
    }
}
