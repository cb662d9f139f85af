package org.lifeform.picture.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Compresses the pixels of a GIF frame by the LZW method. Each code stands for a string of pixels. The longest known
 * string is written as its code, and that string with the next pixel added becomes a new code.
 */
final class Lzw {
    private static final int MOST_CODES = 4096;
    private static final int LONGEST_BLOCK = 255;

    /** Holds, at index {@code code << bits | pixel}, the code for that code's string plus that pixel, or 0 if none. */
    private final short[] longer = new short[MOST_CODES << Byte.SIZE];

    /** For each code, its index in {@link #longer}, so that the table can be emptied quickly. */
    private final int[] slots = new int[MOST_CODES];

    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private int pending;
    private int pendingBits;

    /** Writes the compressed image data of a frame. Each pixel is a colour index of {@code bits} bits, at least 2. */
    void write(byte[] pixels, int bits, OutputStream out) throws IOException {
        // The lowest codes stand for single pixels. Next come the code that clears the table and the end code.
        int clear = 1 << bits;
        int last = clear + 1;
        put(clear, last);
        int string = pixels[0] & 0xff;
        for (int i = 1; i < pixels.length; i++) {
            int slot = string << bits | pixels[i] & 0xff;
            if (longer[slot] != 0) {
                string = longer[slot];
                continue;
            }
            put(string, last);
            string = pixels[i] & 0xff;
            slots[++last] = slot;
            longer[slot] = (short) last;
            if (last == MOST_CODES - 1) {
                put(clear, last);
                forget(last);
                last = clear + 1;
            }
        }
        put(string, last);
        put(clear + 1, last + 1);
        forget(last);
        flush(bits, out);
    }

    private void forget(int last) {
        for (int code = 0; code <= last; code++) {
            longer[slots[code]] = 0;
        }
    }

    /** Adds a code, lowest bit first, in as many bits as the highest code so far needs. */
    private void put(int code, int highest) {
        pending |= code << pendingBits;
        for (pendingBits += Integer.SIZE - Integer.numberOfLeadingZeros(highest);
                pendingBits >= Byte.SIZE;
                pendingBits -= Byte.SIZE) {
            packed.write(pending);
            pending >>>= Byte.SIZE;
        }
    }

    /** Writes the codes in blocks that each begin with their length. An empty block ends them. */
    private void flush(int bits, OutputStream out) throws IOException {
        if (pendingBits > 0) {
            packed.write(pending);
        }
        byte[] data = packed.toByteArray();
        out.write(bits);
        for (int start = 0; start < data.length; start += LONGEST_BLOCK) {
            int length = Math.min(LONGEST_BLOCK, data.length - start);
            out.write(length);
            out.write(data, start, length);
        }
        out.write(0);
        packed.reset();
        pending = 0;
        pendingBits = 0;
    }
}
