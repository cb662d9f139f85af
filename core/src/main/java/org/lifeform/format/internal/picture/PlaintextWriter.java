package org.lifeform.format.internal.picture;

import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.Format;
import org.lifeform.format.internal.Headers;
import org.lifeform.format.internal.cells.LiveCells;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.Figures;

/** Writes plaintext: {@code !} comments, and a picture in {@code .} and {@code O}. */
public final class PlaintextWriter {
    private PlaintextWriter() {}

    public static void write(Pattern pattern, TextSink out) {
        LiveCells cells = new LiveCells(pattern, Format.PLAINTEXT);
        if (cells.width > Limits.ROW_BYTES
                || (cells.width + 1.0) * (double) cells.height > (double) Limits.PLAINTEXT_BYTES) {
            throw new LifeException("a picture of " + cells.width + " by " + cells.height
                    + " cells is past the file size limit for plaintext, " + Figures.bytes(Limits.PLAINTEXT_BYTES)
                    + " in rows of " + Figures.bytes(Limits.ROW_BYTES) + ": save it as RLE");
        }
        // An empty file could not be read back, so an empty pattern gets a comment line.
        if (pattern.name().isEmpty() && pattern.comments().isEmpty() && cells.width == 0) {
            out.line("!Name:");
        }
        Headers.writeLabelled(pattern, "!", out);
        Headers.writeDefinitions(pattern.rule(), "!", out);
        cells.writePicture('O', out);
    }
}
