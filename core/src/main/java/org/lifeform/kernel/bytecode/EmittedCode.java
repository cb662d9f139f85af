package org.lifeform.kernel.bytecode;

import org.lifeform.kernel.Code;

/**
 * Runs a generated routine over a panel. The routine steps {@code width} lanes (words that lie side by side) in one
 * call, so it is called until all the wanted lanes are done.
 */
record EmittedCode(int width, Routine routine) implements Code {
    @Override
    public String name() {
        return width == 1 ? "scalar" : "vector-" + width * Long.SIZE;
    }

    @Override
    public void step(long[] cells, int at, int rows, int lanes, long[] scratch, int across, int to) {
        for (int lane = 0; lane < lanes; lane += width) {
            routine.run(cells, at + lane, rows, scratch, across, to + lane);
        }
    }
}
