package org.lifeform.web.platform;

import org.lifeform.internal.platform.Workers;

/** A thread pool that runs every task on the calling thread, since the page's worker has no others. */
final class OneWorker implements Workers {
    @Override
    public int size() {
        return 1;
    }

    @Override
    public int mostUsed() {
        return 1;
    }

    @Override
    public void run(int count, int threads, Task task) {
        for (int number = 0; number < count; number++) {
            task.run(number, 0);
        }
    }

    @Override
    public void close() {}
}
