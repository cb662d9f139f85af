package org.lifeform.web.kernel;

import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.program.Packing;
import org.lifeform.kernel.program.Program;
import org.lifeform.web.platform.Host;
import org.lifeform.web.platform.LinearMemory;
import org.teavm.interop.Address;

/**
 * A kernel that the browser has compiled from a {@link KernelModule}. SIMD instructions cannot read a Java array, so each
 * call copies its rows into linear memory, steps them there, and copies the result back.
 */
public final class WasmKernel implements Kernel, Code {
    private final Program program;
    private final KernelModule module;
    private final int compiled;
    private final int rowWords;

    public WasmKernel(Program program) {
        this.program = program;
        this.module = new KernelModule(program);
        this.rowWords = program.planes() * LANES;
        byte[] bytes = module.toBytes();
        Address address = LinearMemory.reserve(bytes.length);
        for (int i = 0; i < bytes.length; i++) {
            address.add(i).putByte(bytes[i]);
        }
        this.compiled = Host.compileKernel(address.toInt(), bytes.length);
    }

    @Override
    public Program program() {
        return program;
    }

    @Override
    public Code code() {
        return this;
    }

    @Override
    public String name() {
        return "vector-128";
    }

    /** Returns an empty array, since this kernel's working memory is in linear memory. */
    @Override
    public long[] newScratch(int rows) {
        return new long[0];
    }

    @Override
    public void step(long[] cells, int at, int rows, int lanes, long[] scratch, int across, int to) {
        if (program.packing() == Packing.ADJACENT) {
            advance(cells, at, rows, lanes, scratch, 1, program.range(), rowWords);
            return;
        }
        // The cells of each column in range are copied to linear memory in turn, with room for the result after them.
        int range = program.range();
        int panelBytes = (rows + 2 * module.margin) * module.rowBytes;
        int first = reservePanels(2 * range + 2, rows);
        for (int column = -range; column <= range; column++) {
            copyIn(cells, at + column * across, first + (column + range) * panelBytes, rows, range);
        }
        int result = first + (2 * range + 1) * panelBytes;
        int slots = scratchAfter(result, rows);
        Host.runKernel(compiled, first + range * panelBytes, rows, slots, panelBytes, result, lanes);
        copyOut(result, cells, to, rows);
    }

    /** Steps several generations, copying the rows into WebAssembly's memory and back only once. */
    @Override
    public void advance(
            long[] cells, int at, int rows, int lanes, long[] scratch, int generations, int range, int rowWords) {
        int reach = generations * range;
        int panel = reservePanels(1, rows + 2 * reach) + reach * module.rowBytes;
        int slots = scratchAfter(panel, rows + reach);
        copyIn(cells, at, panel, rows, reach);
        for (int extra = reach - range; extra >= 0; extra -= range) {
            int top = panel - extra * module.rowBytes;
            Host.runKernel(compiled, top, rows + 2 * extra, slots, 0, top, lanes);
        }
        copyOut(panel, cells, at, rows);
    }

    /**
     * Reserves linear memory for some panels of cells and for scratch memory, each with spare rows above and below, and
     * returns the address of the first row of cells. Further spare rows come first, because the generated code's
     * addresses point above the rows that it touches.
     */
    private int reservePanels(int panels, int rows) {
        int rowBytes = panels * module.rowBytes + module.scratchRowBytes;
        int above = module.margin * Math.max(module.rowBytes, module.scratchRowBytes);
        return LinearMemory.reserve(above + (rows + 2 * module.margin) * rowBytes)
                        .toInt()
                + above
                + module.margin * module.rowBytes;
    }

    /** Returns the address of the first row of the scratch memory, which follows the last panel. */
    private int scratchAfter(int panel, int rows) {
        return panel + (rows + module.margin) * module.rowBytes + module.margin * module.scratchRowBytes;
    }

    /** Copies rows of cells into WebAssembly's linear memory, with {@code extra} more rows above and below them. */
    private void copyIn(long[] cells, int at, int address, int rows, int extra) {
        Address target = Address.fromInt(address - extra * module.rowBytes);
        int end = at + (rows + extra) * rowWords;
        for (int word = at - extra * rowWords; word < end; word++) {
            target.putLong(cells[word]);
            target = target.add(Long.BYTES);
        }
    }

    private void copyOut(int address, long[] cells, int to, int rows) {
        Address source = Address.fromInt(address);
        int end = to + rows * rowWords;
        for (int word = to; word < end; word++) {
            cells[word] = source.getLong();
            source = source.add(Long.BYTES);
        }
    }
}
