package org.lifeform.format.internal.text;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Undoes encodings other than UTF-8. A plain file never loads this class. */
final class Decoders {
    private static final int CHUNK = 1 << 15;

    private Decoders() {}

    /** Recodes UTF-16 or UTF-32, known by a byte-order mark or by where the zero bytes of {@code head} are. */
    static InputStream toUtf8(byte[] head, InputStream rest) {
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head), new FilterInputStream(rest) {
            /** A sequence closes each part at its end, but this one is the caller's. */
            @Override
            public void close() {}
        });
        if (head.length < 2) {
            return whole;
        }
        boolean bigEndian = head[0] == 0 || head[0] == (byte) 0xfe;
        int zeros = bigEndian ? 0 : 2;
        boolean wide = head.length >= 4 && head[zeros] == 0 && head[zeros + 1] == 0;
        Reader text =
                new InputStreamReader(whole, Charset.forName((wide ? "UTF-32" : "UTF-16") + (bigEndian ? "BE" : "LE")));
        return new Chunks(new byte[0]) {
            @Override
            byte[] next() throws IOException {
                char[] chars = new char[CHUNK];
                int count = Math.max(0, text.read(chars, 0, CHUNK - 1));
                if (count > 0 && Character.isHighSurrogate(chars[count - 1])) {
                    chars[count++] = (char) text.read();
                }
                return new String(chars, 0, count).getBytes(StandardCharsets.UTF_8);
            }

            @Override
            public void close() throws IOException {
                rest.close();
            }
        };
    }

    /** What is not valid UTF-8 was most likely saved by an older Windows program. */
    static String utf8OrWindows(byte[] bytes, int start, int size) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes, start, size))
                    .toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, start, size, Charset.forName("windows-1252"));
        }
    }
}
