package org.lifeform.format.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.internal.apgcode.ApgcodeReader;
import org.lifeform.format.internal.life.LifeReader;
import org.lifeform.format.internal.list.ListReader;
import org.lifeform.format.internal.macrocell.MacrocellReader;
import org.lifeform.format.internal.mcell.McellReader;
import org.lifeform.format.internal.picture.PictureReader;
import org.lifeform.format.internal.rle.RleReader;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;

/** A way to read a pattern file: what {@link Detection} chooses, or what {@code --from} names. */
public enum Reading {
    RLE,
    PLAINTEXT,
    LIFE_105,
    LIFE_106,
    MACROCELL,
    MCELL,
    COUNTED,
    SIZED,
    /** A list with no head. */
    PAIRS,
    /** Rows of cells in any two symbols. */
    PICTURE,
    APGCODE;

    /** The reading with this name, or with any name that {@link Format#named} takes. */
    public static Reading named(String name) {
        String id = Format.find(name).map(Format::toString).orElse(name);
        List<String> names = Stream.of(values()).map(Reading::toString).toList();
        return Stream.of(values())
                .filter(reading -> reading.toString().equalsIgnoreCase(id))
                .findAny()
                .orElseThrow(() -> new LifeException(SafeText.quote(name) + " is not one of " + String.join(", ", names)
                        + "." + Suggestions.didYouMean(name, names)));
    }

    /** What the command line adds to the refusal of a file that this reading would settle. */
    public String advice() {
        return " (life play, run and convert take --from " + this + ")";
    }

    /** Reads a file from its {@code head}, the lines that have been passed, and the source that stands below them. */
    void read(TextSource source, ParsedFile parsed, List<ParsedFile.Line> head) throws IOException {
        if (this == PICTURE || this == PLAINTEXT) {
            PictureReader.read(source, parsed, head);
            return;
        }
        List<ParsedFile.Line> comments = new ArrayList<>();
        for (ParsedFile.Line line : head) {
            String text = line.text().strip();
            if (!text.isEmpty()) {
                comments.add(new ParsedFile.Line(line.number(), text.startsWith("#") ? text : "#C " + text));
            }
        }
        source.skipSpace();
        switch (this) {
            case RLE -> new RleReader(source, parsed).read(comments);
            case LIFE_105, LIFE_106 -> new LifeReader(source, parsed, this == LIFE_106).read(comments);
            case MACROCELL -> new MacrocellReader(source, parsed).read(comments);
            case MCELL -> new McellReader(source, parsed).read(comments);
            case APGCODE -> ApgcodeReader.read(source, parsed, comments);
            default -> new ListReader(source, parsed).read(comments);
        }
    }

    @Override
    public String toString() {
        return name().replace("_", "").toLowerCase(Locale.ROOT);
    }
}
