package org.lifeform.engine.internal.hash;

/** The bytes that a hash engine may still take. */
final class Allowance {
    /** Made beforehand, since a full heap has no room for it. */
    private final StoreFull full = new StoreFull();

    private volatile long bytes;

    Allowance(long bytes) {
        this.bytes = bytes;
    }

    long left() {
        return Math.max(0, bytes);
    }

    /** A negative amount gives some back. */
    synchronized void take(long amount) {
        bytes -= amount;
    }

    /** For when the heap turns out to hold less than was allowed. Returns what to throw. */
    synchronized StoreFull exhaust() {
        bytes = 0;
        return full;
    }
}
