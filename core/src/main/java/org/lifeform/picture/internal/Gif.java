package org.lifeform.picture.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.lifeform.picture.paint.View;

/**
 * Writes a looping GIF89a animation as its frames are made. A frame holds only the pixels that have changed. The JDK's
 * own GIF writer is not used, because its compression took four fifths of the time of an animation.
 */
final class Gif {
    /** This colour index is transparent, and is used for a pixel that is the same as in the frame before. */
    private static final int UNCHANGED = 0;

    private static final int MOST_COLOURS = 256;
    private static final byte[] LOOP_FOR_EVER =
            "!\377\013NETSCAPE2.0\003\001\000\000\000".getBytes(StandardCharsets.ISO_8859_1);

    /** In a frame's flags, this keeps the frame on the screen beneath the next one. */
    private static final int KEEP_FRAME = 4;

    private static final int HAS_TRANSPARENCY = 1;
    private static final int HAS_COLOUR_TABLE = 0x80;

    private final OutputStream out;
    private final short width;
    private final short height;
    private final short hundredths;
    private final Lzw compressor = new Lzw();
    private int[] previous = {};

    Gif(OutputStream out, View view, int framesPerSecond) throws IOException {
        this.out = out;
        this.width = (short) view.width();
        this.height = (short) view.height();
        this.hundredths = (short) Math.round(100f / framesPerSecond);
        ByteBuffer header = buffer().put("GIF89a".getBytes(StandardCharsets.US_ASCII))
                .putShort(width)
                .putShort(height);
        // The three zeros say that there is no global colour table, background colour or pixel aspect ratio.
        write(header.put(new byte[3]).put(LOOP_FOR_EVER));
    }

    /** Adds a frame. Its pixels are kept to compare the next frame with, so they must not change again. */
    void add(int[] pixels) throws IOException {
        byte[] indices = new byte[pixels.length];
        int[] table = new int[MOST_COLOURS];
        int colours = Math.min(MOST_COLOURS, index(pixels, indices, table));
        int bits = Math.max(2, Integer.SIZE - Integer.numberOfLeadingZeros(colours - 1));

        ByteBuffer head = buffer();
        // The graphic control extension gives the frame's timing and its transparent colour.
        head.put(new byte[] {'!', (byte) 0xf9, 4, (byte) (KEEP_FRAME | (previous.length == 0 ? 0 : HAS_TRANSPARENCY))});
        head.putShort(hundredths).put(new byte[] {UNCHANGED, 0});
        // The image descriptor gives the frame's top-left corner, which is (0, 0), its size and its colour table.
        head.put((byte) ',').putInt(0).putShort(width).putShort(height).put((byte) (HAS_COLOUR_TABLE | bits - 1));
        for (int i = 0; i < 1 << bits; i++) {
            head.put((byte) (table[i] >> 16)).put((byte) (table[i] >> 8)).put((byte) table[i]);
        }
        write(head);
        compressor.write(indices, bits, out);
        previous = pixels;
    }

    void finish() throws IOException {
        out.write(';');
    }

    private static ByteBuffer buffer() {
        return ByteBuffer.allocate(4 * MOST_COLOURS).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void write(ByteBuffer bytes) throws IOException {
        byte[] filled = new byte[bytes.position()];
        bytes.get(0, filled);
        out.write(filled);
    }

    /**
     * Fills in a colour table and each changed pixel's index in it, and returns how many entries were wanted. Once the
     * table is full, a new colour gets the nearest entry.
     */
    private int index(int[] pixels, byte[] indices, int[] table) {
        Map<Integer, Integer> known = new HashMap<>();
        for (int i = 0; i < pixels.length; i++) {
            if (previous.length > 0 && previous[i] == pixels[i]) {
                continue;
            }
            if (i > 0 && pixels[i] == pixels[i - 1] && indices[i - 1] != UNCHANGED) {
                indices[i] = indices[i - 1];
                continue;
            }
            Integer index = known.get(pixels[i]);
            if (index == null) {
                index = known.size() + 1;
                if (index < MOST_COLOURS) {
                    table[index] = pixels[i];
                } else {
                    index = nearest(table, pixels[i]);
                }
                known.put(pixels[i], index);
            }
            indices[i] = index.byteValue();
        }
        return known.size() + 1;
    }

    private static int nearest(int[] table, int colour) {
        int best = UNCHANGED + 1;
        for (int i = 1; i < table.length; i++) {
            best = distance(table[i], colour) < distance(table[best], colour) ? i : best;
        }
        return best;
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            sum += Math.abs((one >> shift & 0xff) - (other >> shift & 0xff));
        }
        return sum;
    }
}
