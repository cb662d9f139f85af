package org.lifeform.engine.internal.hash;

/** The bytes that a hash engine may still take. */
final class Allowance {
    private long bytes;

    Allowance(long bytes) {
        this.bytes = bytes;
    }

    long left() {
        return Math.max(0, bytes);
    }

    /** A negative amount gives some back. */
    void take(long amount) {
        bytes -= amount;
    }

    /** For when the heap turns out to hold less than was allowed. */
    void exhaust() {
        bytes = 0;
    }
}
