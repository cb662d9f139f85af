package org.lifeform.kernel.lookup;

import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.rule.internal.table.Diagram;

/** Steps a rule that is too large for a circuit by walking its diagram, for those cells only that could change. */
public final class LookupKernel implements Kernel, Code {
    private static final int HALO = 8;

    /** As long as a word with a few cells to look up takes. */
    private static final int COST = 400;

    private final ThreadLocal<Lookups> lookups;
    private final Use use;

    public LookupKernel(Diagram diagram, int planes, Use use) {
        boolean[] restless = RestlessStates.of(diagram);
        this.lookups = ThreadLocal.withInitial(() -> new Lookups(diagram, planes, restless));
        this.use = use;
    }

    @Override
    public void step(long[] cells, int at, int rows, int lanes, long[] scratch, int across, int to) {
        Lookups own = lookups.get();
        for (int lane = 0; lane < lanes; lane++) {
            if (use == Use.BOARD) {
                own.stepInterleaved(cells, at + lane, rows, across, to + lane);
            } else {
                own.advanceStrip(cells, at + lane, rows, 1);
            }
        }
    }

    @Override
    public void advance(
            long[] cells, int at, int rows, int lanes, long[] scratch, int range, int planes, int generations) {
        Lookups own = lookups.get();
        for (int lane = 0; lane < lanes; lane++) {
            own.advanceStrip(cells, at + lane, rows, generations);
        }
    }

    @Override
    public String name() {
        return "scalar";
    }

    @Override
    public Code code() {
        return this;
    }

    @Override
    public int halo() {
        return HALO;
    }

    @Override
    public int cost() {
        return COST;
    }

    @Override
    public long[] newScratch(int rows) {
        return new long[0];
    }
}
