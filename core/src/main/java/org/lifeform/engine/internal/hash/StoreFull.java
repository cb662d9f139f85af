package org.lifeform.engine.internal.hash;

/** Thrown when a {@link Store} has no room. All squares are still there, and a collection can make some. */
final class StoreFull extends RuntimeException {
    private static final long serialVersionUID = 1;

    StoreFull() {
        super(null, null, false, false);
    }
}
