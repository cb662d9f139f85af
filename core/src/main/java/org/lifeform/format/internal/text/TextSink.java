package org.lifeform.format.internal.text;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.text.Figures;

/** A buffer for writing UTF-8 text. It throws unchecked exceptions, since the writers call it from callbacks. */
public final class TextSink {
    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private int used;
    private long flushed;

    public TextSink(OutputStream out) {
        this.out = out;
    }

    /** Writes an ASCII character. */
    public TextSink put(int c) {
        if (used == buffer.length) {
            flush();
        }
        buffer[used++] = (byte) c;
        return this;
    }

    public void repeat(int c, long times) {
        for (long i = 0; i < times; i++) {
            put(c);
        }
    }

    public TextSink number(long value) {
        if (value < 0) {
            return put('-').number(-value);
        }
        if (value >= 10) {
            number(value / 10);
        }
        return put('0' + (int) (value % 10));
    }

    public void line(String text) {
        for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
            put(b);
        }
        put('\n');
    }

    public void flush() {
        if (flushed + used > Limits.FILE_BYTES) {
            throw new LifeException("it would be past the file size limit of " + Figures.bytes(Limits.FILE_BYTES));
        }
        try {
            out.write(buffer, 0, used);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        flushed += used;
        used = 0;
    }
}
