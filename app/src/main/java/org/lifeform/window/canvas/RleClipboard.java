package org.lifeform.window.canvas;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.internal.Figures;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Wording;

/** Patterns on the system's clipboard, as text that other Life programs and forums exchange. */
final class RleClipboard {
    private RleClipboard() {}

    /** Copies a pattern as RLE, and returns a sentence that says so. */
    static String put(Pattern pattern) {
        ByteArrayOutputStream rle = new ByteArrayOutputStream();
        StringBuilder report = new StringBuilder("Live cells copied as RLE: " + Figures.of(pattern.population()) + ".");
        Patterns.write(pattern, rle, Format.RLE, warning -> report.append(' ').append(Wording.sentence(warning)));
        try {
            clipboard().setContents(new StringSelection(rle.toString(StandardCharsets.UTF_8)), null);
        } catch (IllegalStateException busy) {
            throw new LifeException("another program is using the clipboard; try again", busy);
        }
        return report.toString();
    }

    /** Reads a pattern in any format. */
    static Pattern take(Consumer<String> warnings) {
        try {
            String text = (String) clipboard().getData(DataFlavor.stringFlavor);
            return Patterns.read(
                    new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "the clipboard", warnings);
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            throw new LifeException("the clipboard holds no text to paste; copy a pattern's RLE first", e);
        }
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }
}
