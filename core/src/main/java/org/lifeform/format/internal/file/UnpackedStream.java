package org.lifeform.format.internal.file;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.lifeform.Limits;
import org.lifeform.io.TextStreams;
import org.lifeform.text.Figures;

/** The bytes of a file, unpacked if it is gzipped. Reading fails as soon as they pass a limit on size. */
public final class UnpackedStream extends ProxyInputStream {
    /** Stands for the length of a stream whose length is not known, such as a pipe. */
    public static final long UNKNOWN_LENGTH = -1;

    private final long length;
    private long bytesRead;

    private UnpackedStream(InputStream in, long length) {
        super(in);
        this.length = length;
    }

    /** Returns a file's text in UTF-8. Closing the result frees gzip's memory, and leaves {@code file} open. */
    public static InputStream openText(InputStream file, long length) throws IOException {
        InputStream in = new BufferedInputStream(CloseShieldInputStream.wrap(file));
        in.mark(2);
        boolean isGzipped = GzipCompressorInputStream.matches(Arrays.copyOf(in.readNBytes(2), 2), 2);
        in.reset();
        try {
            in = isGzipped
                    ? GzipCompressorInputStream.builder()
                            .setInputStream(in)
                            .setDecompressConcatenated(true)
                            .get()
                    : in;
        } catch (IOException fault) {
            throw damaged(fault);
        }
        return TextStreams.asUtf8(new UnpackedStream(in, length));
    }

    private static IOException damaged(IOException cause) {
        return new IOException("its gzip data is " + (cause instanceof EOFException ? "cut short" : "damaged"), cause);
    }

    @Override
    protected void handleIOException(IOException fault) throws IOException {
        throw in instanceof GzipCompressorInputStream && !(fault instanceof TooLarge) ? damaged(fault) : fault;
    }

    @Override
    protected void afterRead(int count) throws IOException {
        bytesRead += Math.max(0, count);
        if (Math.max(length, bytesRead) > Limits.FILE_BYTES) {
            throw new TooLarge("file size limit of " + Figures.bytes(Limits.FILE_BYTES));
        } else if (in instanceof GzipCompressorInputStream gzip) {
            if (bytesRead > Math.max(Limits.GZIP_FREE_BYTES, Limits.GZIP_RATIO * gzip.getCompressedCount())) {
                throw new TooLarge("gzip size limit of " + Figures.bytes(Limits.GZIP_FREE_BYTES) + " and "
                        + Limits.GZIP_RATIO + " times its packed size; if you trust it, unpack it first");
            }
        } else if (length == UNKNOWN_LENGTH && bytesRead > Limits.PIPE_BYTES) {
            throw new TooLarge(
                    "size limit of " + Figures.bytes(Limits.PIPE_BYTES) + " for a pipe: save it as a file first");
        }
    }

    private static final class TooLarge extends IOException {
        private static final long serialVersionUID = 1;

        TooLarge(String limit) {
            super("it is past the " + limit);
        }
    }
}
