package org.lifeform.format.internal.text;

import java.io.IOException;
import java.io.InputStream;

/** A stream of arrays, which ends at the first empty one after the start. */
public abstract class Chunks extends InputStream {
    private byte[] chunk;
    private int used;
    private long before;

    public Chunks(byte[] first) {
        chunk = first;
    }

    abstract byte[] next() throws IOException;

    /** The bytes read so far. */
    long count() {
        return before + used;
    }

    /** Waits for more, as gzip asks this to learn whether another member follows. */
    @Override
    public int available() throws IOException {
        if (used == chunk.length) {
            chunk = next();
            before += used;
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
