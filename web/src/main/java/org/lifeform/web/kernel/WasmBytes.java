package org.lifeform.web.kernel;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A growing piece of a module in WebAssembly's binary format. Each method appends something, and returns this piece. */
final class WasmBytes {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    WasmBytes bytes(int... values) {
        for (int value : values) {
            out.write(value);
        }
        return this;
    }

    /** Appends a number that is not negative, in the LEB128 encoding: seven bits to a byte, the lowest first. */
    WasmBytes unsigned(int number) {
        return number < 0x80 ? bytes(number) : bytes(number & 0x7f | 0x80).unsigned(number >>> 7);
    }

    /** Appends a number in the signed LEB128 encoding. */
    WasmBytes signed(int number) {
        return number >= -0x40 && number < 0x40
                ? bytes(number & 0x7f)
                : bytes(number & 0x7f | 0x80).signed(number >> 7);
    }

    WasmBytes name(String name) {
        return sized(name.getBytes(StandardCharsets.UTF_8));
    }

    WasmBytes section(int id, List<WasmBytes> items) {
        WasmBytes content = new WasmBytes().unsigned(items.size());
        items.forEach(item -> content.append(item.toArray()));
        return bytes(id).sized(content.toArray());
    }

    /** Appends the length of an array of bytes, followed by the bytes. */
    WasmBytes sized(byte[] content) {
        return unsigned(content.length).append(content);
    }

    private WasmBytes append(byte[] content) {
        out.write(content, 0, content.length);
        return this;
    }

    byte[] toArray() {
        return out.toByteArray();
    }
}
