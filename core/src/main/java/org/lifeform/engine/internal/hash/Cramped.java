package org.lifeform.engine.internal.hash;

/**
 * Thrown when a store must move its squares or rebuild its hash table to grow, which it cannot do while other threads
 * use it.
 */
final class Cramped extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Store store;

    Cramped(Store store) {
        super(null, null, false, false);
        this.store = store;
    }
}
