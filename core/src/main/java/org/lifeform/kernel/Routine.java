package org.lifeform.kernel;

/** Generated code that runs some {@link Pass}es over as many lanes of a panel as one word or one vector holds. */
interface Routine {
    /**
     * {@code at}, {@code left} and {@code right} index the first row's words in the panel and the panels beside it;
     * {@code maskAt} indexes the first lane's mask.
     */
    void run(long[] cells, int at, int rows, long[] masks, int maskAt, long[] scratch, int left, int right);
}
