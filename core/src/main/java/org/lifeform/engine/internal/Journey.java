package org.lifeform.engine.internal;

import java.math.BigInteger;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;

/** The monitor of a run made in many advances. It names the last generation, so that {@code auto} sees the whole way. */
public record Journey(Monitor monitor, BigInteger lastGeneration) implements Monitor {
    @Override
    public boolean isCancelled() {
        return monitor.isCancelled();
    }

    @Override
    public void progress(Universe universe) {
        monitor.progress(universe);
    }
}
