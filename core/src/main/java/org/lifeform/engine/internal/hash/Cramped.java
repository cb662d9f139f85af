package org.lifeform.engine.internal.hash;

/** Thrown when the store of nodes must be reallocated to grow, which has to wait until only one thread is using it. */
final class Cramped extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Store store;

    Cramped(Store store) {
        super(null, null, false, false);
        this.store = store;
    }
}
