package org.lifeform.analysis;

import java.util.Locale;

/** The ways to grow for ever that an identification can name. */
public enum GrowthKind {
    /** A gun stays where it is, and fires spaceships. */
    GUN,
    /** A puffer travels, and leaves objects behind. */
    PUFFER,
    /** A rake travels, and emits only spaceships. */
    RAKE,
    /** A wickstretcher travels, and draws out one unbroken line of a repeating shape behind it. */
    WICKSTRETCHER,
    /** A breeder makes guns, puffers or rakes, and so grows with the square of the time. */
    BREEDER;

    /** Returns the name as the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
