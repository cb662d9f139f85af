package org.lifeform.engine.internal.choice;

import java.math.BigInteger;

/**
 * Compares the time that HashLife takes with the estimated time of the tiled engine. HashLife's speed cannot be
 * predicted, so it is simply tried, and keeps the job as long as it does not fall too far behind.
 */
final class HashTrial {
    /** HashLife may lag behind the tiled engine by this warm-up time, plus a share of the run's remaining time. */
    private static final double WARM_UP_NANOS = 2.5e8;

    private static final double SHARE_AT_STAKE = 0.15;

    /** The most extra time that is risked on the first trial of HashLife. It trebles after each trial that fails. */
    private static final double FIRST_STAKE_NANOS = 1e9;

    /** The tiled engine takes as long to advance one generation as to advance this many in a single step. */
    private static final double GENERATIONS_PER_STEP = 8;

    /** In the tiled engine, reading a frame for display costs this many generations. In HashLife it is almost free. */
    private static final double FRAME_GENERATIONS = 10;

    private final double mostAtStake;
    private double generations;

    /** The time that HashLife has taken so far. */
    double nanos;

    /** What a generation would cost in the tiled engine, as last estimated. */
    double rivalNanos;

    HashTrial(double rivalNanos, int failedTrials) {
        this.rivalNanos = rivalNanos;
        this.mostAtStake = FIRST_STAKE_NANOS * Math.pow(3, failedTrials);
    }

    /** Returns the total time that HashLife is allowed, counting a next stride that may double the generations done. */
    double allowance(double distance) {
        double stake = Math.min(SHARE_AT_STAKE * rivalNanos * distance, mostAtStake);
        return WARM_UP_NANOS + stake + rivalNanos * (2 * generations + Costs.HANDOVER_GENERATIONS);
    }

    void noteStride(BigInteger done, double took) {
        nanos += took;
        generations += done.signum() == 0 ? 0 : Math.max(GENERATIONS_PER_STEP, done.doubleValue());
    }

    /**
     * Credits HashLife with the time saved on drawing a frame, so that it keeps a huge pattern that is being watched.
     */
    void noteFrame() {
        nanos -= Double.isFinite(rivalNanos) ? FRAME_GENERATIONS * rivalNanos : 0;
    }
}
