package org.lifeform.analysis;

import java.util.Optional;
import org.lifeform.analysis.internal.Nouns;

/**
 * One kind of object in a census, and how many there are.
 *
 * @param name the object's name, if it is one of the {@link CommonObjects}
 * @param count how many such objects there are
 * @param apgcode the standard code that spells the object's cells, if it has one
 * @param kind a still life, an oscillator or a spaceship; the guns or puffers that a breeder makes count as growing
 * @param period the object's period, which is 1 for a still life
 * @param population the live cells of one such object, in the phase that has fewest
 * @param speed the speed of a spaceship, such as {@code c/4}
 */
public record CensusEntry(
        Optional<String> name,
        long count,
        Optional<String> apgcode,
        Identification.Kind kind,
        long period,
        long population,
        Optional<String> speed) {
    /** An apgcode longer than this is left out of sentences. */
    public static final int LONGEST_CODE_IN_TEXT = 60;

    /** Returns the same kind of object with another count. */
    public CensusEntry withCount(long other) {
        return new CensusEntry(name, other, apgcode, kind, period, population, speed);
    }

    /** Tells whether a word is this object's apgcode or its name. In a name, case is ignored and a hyphen may stand for a space. */
    public boolean isCalled(String word) {
        return apgcode.equals(Optional.of(word))
                || name.filter(own -> own.replace('-', ' ').equalsIgnoreCase(word.replace('-', ' ')))
                        .isPresent();
    }

    /** Returns the entry in words, such as "8 blocks" or "a still life xs10_32qr". */
    @Override
    public String toString() {
        String counted = Nouns.counted(count, name.orElse(kind.toString()));
        if (name.isPresent()) {
            return counted;
        }
        if (apgcode.isPresent() && apgcode.get().length() <= LONGEST_CODE_IN_TEXT) {
            return counted + " " + apgcode.get();
        }
        return counted + " of " + (period == 1 && speed.isEmpty() ? "" : "period " + period + " with ")
                + Nouns.cells(population) + speed.map(" at "::concat).orElse("");
    }
}
