package org.lifeform.format.internal.file;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.lifeform.Limits;

/** Writes gzip, and stops compressing before the ratio gets so high that Lifeform would refuse to read the file. */
public final class ReadableGzip extends GZIPOutputStream {
    public ReadableGzip(OutputStream out) throws IOException {
        super(out, 1 << 16);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) throws IOException {
        // Aim for half of the limits on reading gzip, to leave a margin for bytes that are still in buffers.
        long allowed = Math.max(Limits.GZIP_FREE_BYTES, Limits.GZIP_RATIO * def.getBytesWritten()) / 2;
        def.setLevel(def.getBytesRead() > allowed ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
        super.write(bytes, start, length);
    }
}
