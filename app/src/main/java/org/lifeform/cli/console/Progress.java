package org.lifeform.cli.console;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;

/** Ctrl-C, and a progress bar that is set up only if the work takes long enough to report any. */
public final class Progress implements Monitor, AutoCloseable {
    private final Interruption interruption = new Interruption(false);
    private final BigInteger last;
    private @Nullable ProgressBar bar;

    public Progress(BigInteger last) {
        this.last = last;
    }

    @Override
    public boolean isCancelled() {
        return interruption.isRequested();
    }

    @Override
    public void progress(Universe universe) {
        if (universe.generation().compareTo(last) >= 0) {
            return;
        }
        if (bar == null) {
            bar = new ProgressBar(universe, last);
        }
        bar.update(universe);
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
        interruption.close();
    }
}
