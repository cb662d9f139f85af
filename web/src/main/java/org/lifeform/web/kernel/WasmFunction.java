package org.lifeform.web.kernel;

/** The body of a WebAssembly function. Each method appends the instruction that it is named for, and returns this body. */
final class WasmFunction {
    /** WebAssembly's code for the type of 32-bit integers. */
    static final int I32 = 0x7f;

    private static final int V128 = 0x7b;

    /** The byte that starts every SIMD instruction in WebAssembly. */
    private static final int SIMD = 0xfd;

    /** The alignment hint of vector loads and stores: their addresses are multiples of 2 to this power. */
    private static final int ALIGNMENT = 4;

    private static final int END = 0x0b;

    /** The SIMD instructions that take all their operands from the stack. */
    enum VectorOp {
        SPLAT_32(0x11),
        NOT(0x4d),
        AND(0x4e),
        OR(0x50),
        XOR(0x51),
        SHIFT_LEFT_64(0xcb),
        SHIFT_RIGHT_64(0xcd);

        private final int code;

        VectorOp(int code) {
            this.code = code;
        }
    }

    private final WasmBytes code = new WasmBytes();

    /** Starts a function with some local vectors, which are numbered after its parameters and start as zeros. */
    WasmFunction(int vectors) {
        code.bytes(1).unsigned(vectors).bytes(V128);
    }

    WasmFunction get(int local) {
        code.bytes(0x20).unsigned(local);
        return this;
    }

    WasmFunction set(int local) {
        code.bytes(0x21).unsigned(local);
        return this;
    }

    WasmFunction constant(int value) {
        code.bytes(0x41).signed(value);
        return this;
    }

    WasmFunction add() {
        code.bytes(0x6a);
        return this;
    }

    WasmFunction multiply() {
        code.bytes(0x6c);
        return this;
    }

    WasmFunction increment(int local, int amount) {
        return get(local).constant(amount).add().set(local);
    }

    WasmFunction call(int function) {
        code.bytes(0x10).unsigned(function);
        return this;
    }

    WasmFunction vector(VectorOp op) {
        code.bytes(SIMD).unsigned(op.code);
        return this;
    }

    /** Loads the vector that lies {@code offset} bytes after the address on the stack. */
    WasmFunction load(int offset) {
        code.bytes(SIMD, 0x00, ALIGNMENT).unsigned(offset);
        return this;
    }

    WasmFunction store(int offset) {
        code.bytes(SIMD, 0x0b, ALIGNMENT).unsigned(offset);
        return this;
    }

    /** Appends a loop that runs its body, takes {@code amount} from a counter, and goes round again if any is left. */
    WasmFunction countDown(int counter, int amount, Runnable body) {
        code.bytes(0x03, 0x40); // loop, with no result
        body.run();
        increment(counter, -amount).get(counter).constant(0);
        code.bytes(0x4a, 0x0d, 0, END); // i32.gt_s, then br_if to the start of the loop
        return this;
    }

    /** Ends the function, and returns its entry for a module's code section. */
    WasmBytes finish() {
        return new WasmBytes().sized(code.bytes(END).toArray());
    }
}
