package org.lifeform.analysis;

import java.util.Locale;

/** The ways to grow for ever that an identification can name. */
public enum GrowthKind {
    /** It stays where it is, and fires spaceships. */
    GUN,
    /** It travels, and leaves objects behind. */
    PUFFER,
    /** It travels, and all that it emits is spaceships. */
    RAKE,
    /** It travels, and draws out a wick behind it: one unbroken line of a repeating shape. */
    WICKSTRETCHER,
    /** It makes guns, puffers or rakes, and so grows with the square of the time. */
    BREEDER;

    /** Returns the name as the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
