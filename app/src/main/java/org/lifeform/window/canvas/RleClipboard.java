package org.lifeform.window.canvas;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.Figures;
import org.lifeform.viewer.edit.Clip;

/** Copies and pastes patterns on the system's clipboard, as text that other Life programs and forums accept. */
public final class RleClipboard {
    private static final BigInteger MOST_RLE_CELLS = BigInteger.valueOf(1 << 20);

    /**
     * The cells that were last copied, and the text put on the clipboard. The cells are kept because the text loses the
     * empty margins of the selection.
     */
    private record Copied(String text, Clip clip) {}

    private volatile @Nullable Copied copied;

    /** Copies cells as RLE, or as macrocell if they are a large quadtree. Returns a message to show the user. */
    String put(Clip clip) {
        Pattern cells = clip.pattern().withGeneration(BigInteger.ZERO);
        boolean large = cells.isQuadtree() && cells.occupiedCount().compareTo(MOST_RLE_CELLS) > 0;
        Format format = large ? Format.MACROCELL : Format.RLE;
        String text = Patterns.toText(cells, format, nothingIsLost -> {});
        copied = new Copied(text, clip);
        putText(text);
        return "Live cells copied as " + format.title() + ": " + Figures.of(cells.population()) + ".";
    }

    public static void putText(String text) {
        try {
            clipboard().setContents(new StringSelection(text), null);
        } catch (IllegalStateException busy) {
            throw new LifeException("another program is using the clipboard; try again", busy);
        }
    }

    /** Reads the clipboard's text as a pattern, in any format that Lifeform knows. */
    Clip take(PatternLoader loader) {
        String text = text();
        Copied own = copied;
        return own != null && own.text.equals(text) ? own.clip : Clip.of(loader.parse(text, "the clipboard"));
    }

    public static String text() {
        try {
            return (String) clipboard().getData(DataFlavor.stringFlavor);
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            throw new LifeException("the clipboard holds no text; copy a pattern's RLE first", e);
        }
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }
}
