package org.lifeform.analysis;

import java.util.Optional;
import org.lifeform.analysis.internal.IdentificationWording;
import org.lifeform.analysis.internal.census.ObjectLabel;

/** One kind of object that a settled pattern holds, and how many there are. */
public final class CensusEntry {
    private final ObjectLabel label;
    private final long count;

    /** @hidden */
    public static CensusEntry of(ObjectLabel label, long count) {
        return new CensusEntry(label, count);
    }

    private CensusEntry(ObjectLabel label, long count) {
        this.label = label;
        this.count = count;
    }

    /** Returns how many there are. */
    public long count() {
        return count;
    }

    /** Returns whether it is a still life, an oscillator or a spaceship; what a breeder emits is growing. */
    public Identification.Kind kind() {
        return label.kind();
    }

    /** Returns its period, which is 1 for a still life. */
    public long period() {
        return label.period();
    }

    /** Returns the live cells of one such object, in the phase that has fewest. */
    public long population() {
        return label.population();
    }

    /** Returns its name, if it is one of the common objects of Life. */
    public Optional<String> name() {
        return Optional.ofNullable(label.name());
    }

    /** Returns its apgcode, if it has one: see {@link Identification#apgcode}. */
    public Optional<String> apgcode() {
        return Optional.ofNullable(label.apgcode());
    }

    /** Returns the entry in words, such as "8 blocks". */
    @Override
    public String toString() {
        return IdentificationWording.entry(label, count);
    }
}
