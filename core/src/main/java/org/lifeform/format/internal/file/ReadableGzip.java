package org.lifeform.format.internal.file;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.lifeform.Limits;

/** Writes gzip that never compresses so well that our reader's limit on the compression ratio would refuse it. */
public final class ReadableGzip extends GZIPOutputStream {
    public ReadableGzip(OutputStream out) throws IOException {
        super(out, 1 << 16);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) throws IOException {
        // Stay within half of the reader's limits, as the writer and the reader both buffer some bytes.
        long allowed = Math.max(Limits.GZIP_FREE_BYTES, Limits.GZIP_RATIO * def.getBytesWritten()) / 2;
        def.setLevel(def.getBytesRead() > allowed ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
        super.write(bytes, start, length);
    }
}
