package org.lifeform.engine.internal;

import java.math.BigInteger;
import org.lifeform.internal.platform.Platform;
import org.lifeform.internal.platform.Workers;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.PlacedCells;

/** What the engines that share their work between threads have in common: the threads, a memory limit and an origin. */
public abstract class ThreadedEngine implements Engine {
    protected final Workers workers;
    protected final long memory;

    /** The position on the plane of the engine's own (0, 0). Counting from there keeps coordinates small. */
    protected final BigInteger originX;

    protected final BigInteger originY;

    protected ThreadedEngine(Pattern pattern, int threads, long memory) {
        this.workers = Platform.CURRENT.workers(threads);
        this.memory = memory;
        this.originX = pattern.cells().x();
        this.originY = pattern.cells().y();
    }

    protected final PlacedCells placed(Cells cells) {
        return new PlacedCells(cells, originX, originY);
    }

    @Override
    public final int threads() {
        return workers.mostUsed();
    }

    @Override
    public final void close() {
        workers.close();
    }
}
