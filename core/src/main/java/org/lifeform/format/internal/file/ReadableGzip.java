package org.lifeform.format.internal.file;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.lifeform.Limits;

/** Gzip that stores some of a very regular text unpacked, so that a reader never takes it for a bomb. */
public final class ReadableGzip extends GZIPOutputStream {
    public ReadableGzip(OutputStream out) throws IOException {
        super(out, 1 << 16);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) throws IOException {
        // Half of each limit leaves room for what the two sides buffer.
        long allowed = Math.max(Limits.GZIP_FREE_BYTES, Limits.GZIP_RATIO * def.getBytesWritten()) / 2;
        def.setLevel(def.getBytesRead() > allowed ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
        super.write(bytes, start, length);
    }
}
