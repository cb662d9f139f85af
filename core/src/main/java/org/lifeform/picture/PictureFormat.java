package org.lifeform.picture;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.text.SafeText;

/** The kinds of picture file. */
public enum PictureFormat {
    PNG,
    SVG,
    GIF;

    /** Returns the format that a file's extension names. */
    public static PictureFormat of(Path file) {
        return Stream.of(values())
                .filter(format -> file.toString().toUpperCase(Locale.ROOT).endsWith("." + format))
                .findAny()
                .orElseThrow(() -> new LifeException("cannot tell what kind of picture "
                        + SafeText.quote(file.toString()) + " is to be: end its name in .png, .svg or .gif"));
    }
}
