package org.lifeform.web;

import org.lifeform.analysis.Identifier;
import org.lifeform.engine.Universe;
import org.lifeform.format.PatternLoader;
import org.lifeform.pattern.Pattern;
import org.teavm.jso.JSExport;

/** What the WebAssembly module offers to scripts. TeaVM compiles all that can be reached from here. */
public final class Exports {
    private Exports() {}

    /** Reads a pattern and returns its population some generations later. */
    @JSExport
    public static String populationAfter(String text, int generations) {
        try (Universe universe = Universe.of(parse(text))) {
            universe.advance(generations);
            return universe.population().toString();
        }
    }

    /** Reads a pattern and says what it does. */
    @JSExport
    public static String identify(String text) {
        return Identifier.identify(parse(text)).report();
    }

    private static Pattern parse(String text) {
        return new PatternLoader(warning -> {}).parse(text, "the pattern");
    }
}
