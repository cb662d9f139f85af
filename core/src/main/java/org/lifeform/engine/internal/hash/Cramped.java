package org.lifeform.engine.internal.hash;

/** Thrown when squares or their table must move to grow, which can be done only while no other thread is at work. */
final class Cramped extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Store store;

    Cramped(Store store) {
        super(null, null, false, false);
        this.store = store;
    }
}
