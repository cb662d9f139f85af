package org.lifeform.engine.internal.hash;

/** Thrown when a {@link Store} has no room for another node. Nothing is lost, and garbage collection may free room. */
final class StoreFull extends RuntimeException {
    private static final long serialVersionUID = 1;

    StoreFull() {
        super(null, null, false, false);
    }
}
