package org.lifeform.format;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Undoes gzip and other encodings than UTF-8. A plain file never loads this class. */
final class Decoders {
    private static final int CHUNK = 1 << 15;

    private Decoders() {}

    /** Unpacks {@code head} followed by {@code rest}. Closing the result leaves {@code rest} open. */
    static InputStream gunzip(byte[] head, InputStream rest) throws IOException {
        InputStream packed = new Chunks(head) {
            @Override
            byte[] next() throws IOException {
                return rest.readNBytes(CHUNK);
            }
        };
        try {
            return new GZIPInputStream(packed, CHUNK) {
                @Override
                public int read(byte[] bytes, int start, int size) throws IOException {
                    try {
                        return super.read(bytes, start, size);
                    } catch (EOFException | ZipException e) {
                        throw damaged(e);
                    }
                }
            };
        } catch (EOFException | ZipException e) {
            throw damaged(e);
        }
    }

    private static IOException damaged(IOException cause) {
        return new IOException("its gzip data is " + (cause instanceof EOFException ? "cut short" : "damaged"), cause);
    }

    /** Recodes UTF-16 or UTF-32, known by a byte-order mark or by where the zero bytes of {@code head} are. */
    static InputStream toUtf8(byte[] head, InputStream rest) {
        InputStream whole = new Chunks(head) {
            @Override
            byte[] next() throws IOException {
                return rest.readNBytes(CHUNK);
            }

            @Override
            public void close() throws IOException {
                rest.close();
            }
        };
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
                text.close();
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

    /** A stream of arrays that ends at the first empty one after the start. */
    private abstract static class Chunks extends InputStream {
        private byte[] chunk;
        private int used;

        Chunks(byte[] first) {
            chunk = first;
        }

        abstract byte[] next() throws IOException;

        /** Waits for more, as gzip asks this to learn whether another member follows. */
        @Override
        public int available() throws IOException {
            if (used == chunk.length) {
                chunk = next();
                used = 0;
            }
            return chunk.length - used;
        }

        @Override
        public int read() throws IOException {
            return available() == 0 ? -1 : chunk[used++] & 0xff;
        }

        @Override
        public int read(byte[] bytes, int start, int size) throws IOException {
            int count = Math.min(size, available());
            System.arraycopy(chunk, used, bytes, start, count);
            used += count;
            return count == 0 && size > 0 ? -1 : count;
        }
    }
}
