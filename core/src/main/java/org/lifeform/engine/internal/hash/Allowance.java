package org.lifeform.engine.internal.hash;

/** Counts the bytes of memory that a hash engine may still take. */
final class Allowance {
    /** The out-of-memory exception is created in advance, since a full heap would have no room for it. */
    private final StoreFull full = new StoreFull();

    private volatile long bytes;

    Allowance(long bytes) {
        this.bytes = bytes;
    }

    long left() {
        return Math.max(0, bytes);
    }

    /** Records that memory has been taken, or given back if the amount is negative. */
    synchronized void take(long amount) {
        bytes -= amount;
    }

    /** Records that Java's heap filled before the engine's own limit was reached. Returns the exception to throw. */
    synchronized StoreFull exhaust() {
        bytes = 0;
        return full;
    }
}
