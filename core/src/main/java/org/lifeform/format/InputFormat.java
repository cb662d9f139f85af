package org.lifeform.format;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;

/**
 * A kind of text that a pattern can be read from. The kind is normally recognised from the text itself; pass one to
 * {@link PatternLoader#from} for a file that could be read in two ways.
 */
public enum InputFormat {
    /** Run-length encoding, which is saved as {@link Format#RLE}. */
    RLE,
    /** Rows of {@code .} and {@code O}, which are saved as {@link Format#PLAINTEXT}. */
    PLAINTEXT,
    /** See {@link Format#LIFE_105}. */
    LIFE_105,
    /** See {@link Format#LIFE_106}. */
    LIFE_106,
    /** See {@link Format#MACROCELL}. */
    MACROCELL,
    /** The format of the program MCell, {@code .mcl}. */
    MCELL,
    /** See {@link Format#COUNTED_LIST}. */
    COUNTED,
    /** See {@link Format#SIZED_LIST}. */
    SIZED,
    /** Each live cell's row and column, with no count or size above them. */
    PAIRS,
    /** Rows of cells, drawn with one symbol for live cells and another for dead ones. */
    PICTURE,
    /** Catagolue's code for an object, such as {@code xq4_153}. */
    APGCODE;

    /** Returns the input format with this name, or with any name that {@link Format#named} takes. */
    public static InputFormat named(String name) {
        String id = Format.find(name).map(Format::toString).orElse(name);
        List<String> names = Stream.of(values()).map(InputFormat::toString).toList();
        return Stream.of(values())
                .filter(reading -> reading.toString().equalsIgnoreCase(id))
                .findAny()
                .orElseThrow(() -> new LifeException(SafeText.quote(name) + " is not one of " + String.join(", ", names)
                        + "." + Suggestions.didYouMean(name, names)));
    }

    /** Returns the name that {@link #named} and {@code --from} take. */
    @Override
    public String toString() {
        return name().replace("_", "").toLowerCase(Locale.ROOT);
    }
}
