package org.lifeform.script;

import java.io.File;
import java.math.BigInteger;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identifier;
import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Picture;

/**
 * The methods that {@code life shell} imports. Any program can use them, with {@code import static
 * org.lifeform.script.Life.*}. Bad input throws a {@link org.lifeform.LifeException}, and warnings go to standard error.
 *
 * <pre>{@code
 * var glider = pattern("glider");
 * System.out.println(identify(after(glider.plus(glider.turned(2).moved(20, 18)), 256)));
 * }</pre>
 */
public final class Life {
    private Life() {}

    /** Returns the pattern for a file name, a bundled name, an apgcode, or the text of a pattern file such as RLE. */
    public static Pattern pattern(String source) {
        boolean isText = StringUtils.containsAny(source, "\n$!") && !new File(source).exists();
        return isText ? Patterns.parse(source) : Patterns.open(source, System.err::println);
    }

    /** Returns what a pattern becomes after some generations. */
    public static Pattern after(Pattern pattern, long generations) {
        return after(pattern, BigInteger.valueOf(generations));
    }

    /** Returns what a pattern becomes after a number of generations that may be too large for a long. */
    public static Pattern after(Pattern pattern, BigInteger generations) {
        try (Universe universe = Universe.of(pattern)) {
            universe.advance(generations, () -> false);
            return universe.snapshot();
        }
    }

    /** Finds out whether a pattern is a still life, a spaceship or something else, as {@code life identify} does. */
    public static Identification identify(Pattern pattern) {
        return Identifier.identify(pattern);
    }

    /** Returns a picture of a pattern. Its options can be set before it is saved as an image. */
    public static Picture picture(Pattern pattern) {
        return Picture.of(pattern);
    }

    /** Saves a pattern in the format that the file name's extension stands for. */
    public static void save(Pattern pattern, String file) {
        Patterns.write(pattern, Path.of(file), System.err::println);
    }
}
