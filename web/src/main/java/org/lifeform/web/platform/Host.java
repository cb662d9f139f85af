package org.lifeform.web.platform;

import org.teavm.interop.Import;

/** The functions that {@code host.js} gives to the WebAssembly module. Addresses are in the module's linear memory. */
public final class Host {
    private Host() {}

    @Import(module = "lifeform", name = "heapMegabytes")
    static native int heapMegabytes();

    /** Compiles the WebAssembly module that lies at an address, and returns a number by which to run it. */
    @Import(module = "lifeform", name = "compileKernel")
    public static native int compileKernel(int address, int bytes);

    /** Calls a compiled module's function. {@link org.lifeform.web.kernel.KernelModule} describes the arguments. */
    @Import(module = "lifeform", name = "runKernel")
    public static native void runKernel(int kernel, int at, int rows, int scratch, int across, int to, int lanes);
}
