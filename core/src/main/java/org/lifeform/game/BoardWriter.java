package org.lifeform.game;

import java.io.PrintStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Ages;
import org.lifeform.rule.Rule;

/**
 * Prints boards as UTF-8 text in one style. For each board call {@link #begin}, {@link #rows} and {@link #end}. Call
 * {@link #finish} after the last board.
 */
public final class BoardWriter {

    private static final int BUFFER_BYTES = 1 << 15;
    private static final int WIDEST_SYMBOL = 4;

    private final PrintStream out;
    private final TextStyle style;
    private final boolean framed;

    /** Each state's symbol in UTF-8. */
    private final byte[][] symbols;

    /** Each state's symbol as one byte, or null if any symbol needs more than one byte. */
    private final byte @Nullable [] narrowSymbols;

    private byte[] buffer = new byte[2 * BUFFER_BYTES];

    /** The states of the previous board and (below) its text, which is reused for rows that have not changed. */
    private byte[] lastStates = {};

    private byte[] lastText = {};
    private int length;
    private int width;
    private boolean begun;

    /** Creates a writer for the boards of one rule. */
    public BoardWriter(PrintStream out, TextStyle style, Rule rule, Symbols symbols) {
        this.out = out;
        this.style = style;
        this.framed = style != TextStyle.TYPES;
        this.symbols = new byte[rule.stateCount()][];
        byte[] narrow = new byte[256];
        boolean allNarrow = true;
        for (int state = 0; state < rule.stateCount(); state++) {
            this.symbols[state] = Character.toString(symbols.codePoint(state)).getBytes(StandardCharsets.UTF_8);
            narrow[state] = this.symbols[state][0];
            allNarrow &= this.symbols[state].length == 1;
        }
        this.narrowSymbols = allNarrow ? narrow : null;
    }

    /** Returns the line "Generation = 3, Population = 58" that stands above a board in {@link TextStyle#TYPES}. */
    public static String heading(BigInteger generation, BigInteger population) {
        return "Generation = " + generation + ", Population = " + population;
    }

    /** Starts a board. The generation and the population are printed only in {@link TextStyle#TYPES}. */
    public void begin(BigInteger generation, BigInteger population, int columns) {
        width = columns;
        if (begun) {
            put(framed ? "\n\n" : "\n");
        }
        begun = true;
        if (framed) {
            putFrameLine();
        } else {
            put(heading(generation, population) + "\n");
        }
    }

    /**
     * Adds rows of cells. The age style also needs {@code ages}, as {@link Ages} keeps them; both arrays run row by row.
     */
    public void rows(byte[] states, byte @Nullable [] ages, int count) {
        for (int row = 0; row < count; row++) {
            makeRoom(width * WIDEST_SYMBOL + 3);
            if (framed) {
                buffer[length++] = '|';
            }
            if (narrowSymbols != null && ages == null) {
                putNarrow(states, row * width, narrowSymbols);
            } else {
                putCells(states, style == TextStyle.AGE ? ages : null, row * width);
            }
            if (framed) {
                buffer[length++] = '|';
            }
            buffer[length++] = '\n';
        }
    }

    /** Ends a board. */
    public void end() {
        if (framed) {
            putFrameLine();
        }
    }

    /** Adds what follows the last board, and flushes. */
    public void finish() {
        if (framed) {
            put("\nFinished\n");
        }
        flush();
    }

    /** Writes out the buffered text. */
    public void flush() {
        int filled = length;
        length = 0;
        out.write(buffer, 0, filled);
        out.flush();
    }

    /**
     * Adds a row of one-byte symbols, reusing its text from the previous board. This nearly halves a long game's time.
     */
    private void putNarrow(byte[] states, int first, byte[] narrow) {
        if (lastStates.length < states.length) {
            lastStates = new byte[states.length];
            lastText = new byte[states.length];
            Arrays.fill(lastText, narrow[0]);
        }
        int end = first + width;
        int same = Arrays.mismatch(states, first, end, lastStates, first, end);
        if (same >= 0) {
            byte[] text = lastText;
            for (int cell = first + same; cell < end; cell++) {
                text[cell] = narrow[states[cell] & 0xff];
            }
            System.arraycopy(states, first, lastStates, first, width);
        }
        System.arraycopy(lastText, first, buffer, length, width);
        length += width;
    }

    private void putCells(byte[] states, byte @Nullable [] ages, int first) {
        for (int cell = first; cell < first + width; cell++) {
            if (ages != null && ages[cell] > 0 && ages[cell] <= Ages.OLDEST) {
                buffer[length++] = (byte) ('0' + ages[cell] - 1);
            } else {
                for (byte part : symbols[states[cell] & 0xff]) {
                    buffer[length++] = part;
                }
            }
        }
    }

    private void putFrameLine() {
        put("*" + "-".repeat(width) + "*\n");
    }

    private void put(String ascii) {
        makeRoom(ascii.length());
        for (int i = 0; i < ascii.length(); i++) {
            buffer[length++] = (byte) ascii.charAt(i);
        }
    }

    private void makeRoom(int bytes) {
        if (length >= BUFFER_BYTES) {
            flush();
        }
        if (length + bytes > buffer.length) {
            buffer = Arrays.copyOf(buffer, BUFFER_BYTES + bytes);
        }
    }
}
