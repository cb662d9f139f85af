package org.lifeform.format.internal.text;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.lifeform.internal.Limits;
import org.lifeform.internal.Memory;

/** Unpacks gzip, within the limits on what it may grow to. */
public final class Gunzip extends GZIPInputStream {
    private static final int CHUNK = 1 << 15;

    private final Chunks packed;
    private long unpacked;
    private boolean reading;

    private Gunzip(Chunks packed) throws IOException {
        super(packed, CHUNK);
        this.packed = packed;
    }

    /** Unpacks {@code head} followed by {@code rest}. Closing the result leaves {@code rest} open. */
    static InputStream open(byte[] head, InputStream rest) throws IOException {
        try {
            return new Gunzip(new Chunks(head) {
                @Override
                byte[] next() throws IOException {
                    if (count() > Limits.FILE_BYTES) {
                        throw tooLarge();
                    }
                    return rest.readNBytes(CHUNK);
                }
            });
        } catch (EOFException | ZipException e) {
            throw damaged(e);
        }
    }

    public static boolean isPastRatio(long unpacked, long packed) {
        return unpacked > Limits.GZIP_FREE_BYTES && unpacked > Limits.GZIP_RATIO * packed;
    }

    @Override
    public int read(byte[] bytes, int start, int size) throws IOException {
        if (reading || size == 0) {
            // Java 17 calls this again for each member, and a file of empty ones would overflow the stack.
            return 0;
        }
        int count = 0;
        reading = true;
        try {
            while (count == 0) {
                count = super.read(bytes, start, size);
            }
        } catch (EOFException | ZipException e) {
            throw damaged(e);
        } finally {
            reading = false;
        }
        unpacked += Math.max(count, 0);
        if (unpacked > Limits.FILE_BYTES) {
            throw tooLarge();
        }
        if (isPastRatio(unpacked, packed.count())) {
            throw new IOException("it unpacks past the gzip size limit of " + Memory.describe(Limits.GZIP_FREE_BYTES)
                    + " and " + Limits.GZIP_RATIO + " times its packed size; if you trust it, unpack it first");
        }
        return count;
    }

    private static IOException tooLarge() {
        return new IOException("it is past the file size limit of " + Memory.describe(Limits.FILE_BYTES));
    }

    private static IOException damaged(IOException cause) {
        return new IOException("its gzip data is " + (cause instanceof EOFException ? "cut short" : "damaged"), cause);
    }
}
