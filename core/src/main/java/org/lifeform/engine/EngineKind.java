package org.lifeform.engine;

import java.util.Locale;

/** The ways to step a universe. All give the same cells. */
public enum EngineKind {
    /** Chooses the engine that suits the pattern, and may switch to another during a run. */
    AUTO,
    /** Applies the rule to one cell at a time. It is slow, but needs no time to start. */
    SIMPLE,
    /** Steps every cell of a bounded board. */
    DENSE,
    /** Steps only those parts of a board or the plane that are changing. */
    TILED,
    /** HashLife, for rules of range 1 or 2 on the plane. */
    HASH,
    /** HashLife with a shortcut for streams of spaceships that pass each other, for rules of range 1 on the plane. */
    STREAM,
    /** For large rule tables, where it replaces dense and tiled. It looks up each changing cell in the table. */
    LOOKUP,
    /** For weighted or very wide neighbourhoods, where it replaces dense and tiled. It uses running sums. */
    SUMS;

    /** Returns the name as the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
