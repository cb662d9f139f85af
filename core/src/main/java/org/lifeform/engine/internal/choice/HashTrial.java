package org.lifeform.engine.internal.choice;

import java.math.BigInteger;

/**
 * Keeps the accounts while HashLife has the cells. What HashLife will cost cannot be told beforehand, so it is simply
 * tried, and keeps the job as long as it does not fall too far behind what the tiled engine would have done.
 */
final class HashTrial {
    /** HashLife may fall behind by this time to warm up, plus a share of the time that the rest of the run would take. */
    private static final double WARM_UP_NANOS = 2.5e8;

    private static final double SHARE_AT_STAKE = 0.15;

    /** The most that this share may come to in the first trial. It trebles with each trial that fails. */
    private static final double FIRST_STAKE_NANOS = 1e9;

    /** A step of the tiled engine costs as much for one generation as for this many. */
    private static final double GENERATIONS_PER_STEP = 8;

    /** Reading a frame from all tiles costs as much as this many generations, while a quadtree gives one almost free. */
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

    /** Returns the time that HashLife may have taken by the end of its next stride, which can double its generations. */
    double allowance(double distance) {
        double stake = Math.min(SHARE_AT_STAKE * rivalNanos * distance, mostAtStake);
        return WARM_UP_NANOS + stake + rivalNanos * (2 * generations + Costs.HANDOVER_GENERATIONS);
    }

    void noteStride(BigInteger done, double took) {
        nanos += took;
        generations += done.signum() == 0 ? 0 : Math.max(GENERATIONS_PER_STEP, done.doubleValue());
    }

    /** Counts a frame in HashLife's favour, so that a huge pattern stays there while it is watched step by step. */
    void noteFrame() {
        nanos -= Double.isFinite(rivalNanos) ? FRAME_GENERATIONS * rivalNanos : 0;
    }
}
