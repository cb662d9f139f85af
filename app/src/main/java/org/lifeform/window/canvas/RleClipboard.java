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
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.Patterns;
import org.lifeform.text.Figures;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.edit.Clip;

/** Patterns on the system's clipboard, as text that other Life programs and forums exchange. */
public final class RleClipboard {
    /** What was last copied here, whose empty margins the text does not keep. */
    private record Copied(String text, Clip clip) {}

    private volatile @Nullable Copied copied;

    /** Copies cells as RLE, and returns a sentence that says so. */
    String put(Clip clip) {
        ByteArrayOutputStream rle = new ByteArrayOutputStream();
        StringBuilder report = new StringBuilder(
                "Live cells copied as RLE: " + Figures.of(clip.pattern().population()) + ".");
        Patterns.write(
                clip.pattern(), rle, Format.RLE, warning -> report.append(' ').append(Wording.sentence(warning)));
        String text = rle.toString(StandardCharsets.UTF_8);
        copied = new Copied(text, clip);
        putText(text);
        return report.toString();
    }

    public static void putText(String text) {
        try {
            clipboard().setContents(new StringSelection(text), null);
        } catch (IllegalStateException busy) {
            throw new LifeException("another program is using the clipboard; try again", busy);
        }
    }

    /** Reads a pattern in any format. */
    Clip take(PatternLoader loader) {
        try {
            String text = (String) clipboard().getData(DataFlavor.stringFlavor);
            Copied own = copied;
            return own != null && own.text.equals(text)
                    ? own.clip
                    : Clip.of(loader.read(
                            new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "the clipboard"));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            throw new LifeException("the clipboard holds no text to paste; copy a pattern's RLE first", e);
        }
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }
}
