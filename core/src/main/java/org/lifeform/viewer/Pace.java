package org.lifeform.viewer;

import java.math.BigInteger;

/** Decides when the next frame of a playing game is due, and how many steps it makes. Times are in nanoseconds. */
final class Pace {
    private static final long DOUBLING_NANOS = 200_000_000;
    private static final long QUICK_FRAME_NANOS = 30_000_000;

    /**
     * At exponential speed, the steps per frame keep doubling up to 2 to this power, even if frames run out of time.
     * Asking for many generations at once makes the engine switch to HashLife, which may then keep up.
     */
    private static final int BITS_ALWAYS_DOUBLED = 20;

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

    /**
     * Records a frame that ran from {@code start} to {@code end}; {@code whole} is false if it ran out of time. A late
     * frame does not make later ones come sooner. At exponential speed, the step doubles while frames are quick and
     * halves when one is slow.
     */
    void stepped(boolean whole, long start, long end) {
        due = Math.max(due + speed.frameNanos(), start);
        if (!speed.isExponential() || end - doubled < DOUBLING_NANOS) {
            return;
        }
        if (end - start > DOUBLING_NANOS) {
            step = step.shiftRight(1).max(BigInteger.ONE);
        } else if (end - start < QUICK_FRAME_NANOS && (whole || step.bitLength() <= BITS_ALWAYS_DOUBLED)) {
            step = step.shiftLeft(1);
            doubled = end;
        }
    }
}
