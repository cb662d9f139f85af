package org.lifeform.web.platform;

import java.nio.ByteBuffer;
import org.teavm.interop.Address;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * A buffer in WebAssembly's linear memory, which is the only memory that SIMD instructions and scripts can read directly.
 * Java's arrays lie elsewhere. There is one buffer for all uses, so what it holds lasts only until the next use.
 */
public final class LinearMemory {
    private static final int VECTOR_BYTES = 16;

    private static ByteBuffer buffer = ByteBuffer.allocateDirect(VECTOR_BYTES);
    private static int start;

    private LinearMemory() {}

    /** Returns the address of a buffer of at least the given size, aligned for SIMD vectors. */
    public static Address reserve(int bytes) {
        if (buffer.capacity() < bytes + VECTOR_BYTES) {
            buffer = ByteBuffer.allocateDirect(bytes + bytes / 2 + VECTOR_BYTES);
            start = Int8Array.fromJavaBuffer(buffer).getByteOffset() + VECTOR_BYTES - 1 & -VECTOR_BYTES;
        }
        return Address.fromInt(start);
    }

    /** Returns a view of the first bytes of what {@link #reserve} last returned. */
    public static Int8Array view(int bytes) {
        return new Int8Array(Int8Array.fromJavaBuffer(buffer).getBuffer(), start, bytes);
    }
}
