package org.lifeform.viewer;

import java.math.BigInteger;

/** When the next frame of a playing game is due, and how far it goes. Times are from {@link System#nanoTime}. */
final class Pace {
    private static final long DOUBLING_NANOS = 200_000_000;
    private static final long BRISK_FRAME_NANOS = 30_000_000;

    /** Up to here the step grows even if frames cannot finish it, since a long way is what brings in HashLife. */
    private static final int BITS_OF_HOPEFUL_STEP = 20;

    private final Speed speed;
    private BigInteger step;
    private long due;
    private long doubled;

    Pace(Speed speed, long now) {
        this.speed = speed;
        this.step = BigInteger.valueOf(speed.step());
        this.due = now + Math.min(speed.frameNanos(), DOUBLING_NANOS);
        this.doubled = now;
    }

    BigInteger step() {
        return step;
    }

    long nanosToWait(long now) {
        return Math.max(0, due - now);
    }

    /** Notes a frame. Lost time is not made up, and the exponential step grows only while the engine keeps up. */
    void stepped(boolean whole, long start, long end) {
        due = Math.max(due + speed.frameNanos(), start);
        if (!speed.isExponential() || end - doubled < DOUBLING_NANOS) {
            return;
        }
        if (end - start > DOUBLING_NANOS) {
            step = step.shiftRight(1).max(BigInteger.ONE);
        } else if (end - start < BRISK_FRAME_NANOS && (whole || step.bitLength() <= BITS_OF_HOPEFUL_STEP)) {
            step = step.shiftLeft(1);
            doubled = end;
        }
    }
}
