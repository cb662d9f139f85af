package org.lifeform.viewer;

import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Monitor;
import org.lifeform.game.Playback;
import org.lifeform.pattern.Ages;
import org.lifeform.text.Figures;
import org.lifeform.viewer.history.Timeline;

/**
 * Advances a {@link Timeline}, either by playing at a speed or by jumping to a generation, which is called the goal.
 * Only the simulation's thread may use it.
 */
final class Player {
    /** The nanoseconds of stepping after which one frame of animation is cut short, so that the screen keeps moving. */
    private static final long SLICE_NANOS = 10_000_000;

    /** A jump of up to this many generations stops on its way to count the population for the plot. */
    private static final BigInteger LONGEST_PLOTTED_JUMP = BigInteger.valueOf(100_000);

    private static final BigInteger POINTS_OF_JUMP = BigInteger.valueOf(200);

    private final Timeline timeline;

    private Speed speed = Speed.USUAL;
    private @Nullable Pace pace;
    private @Nullable BigInteger goal;

    /** The generations between two population counts during a jump, or null if it makes no stops. */
    private @Nullable BigInteger hop;

    private boolean replaying;
    private boolean held;

    private BigInteger stepSize = BigInteger.ONE;

    /** The generation from which steps are counted, so that play can stop after a whole number of steps. */
    private BigInteger firstStep = BigInteger.ZERO;

    /** The generation at which play is to pause, or null. It is cleared when it is reached or the cells are edited. */
    private @Nullable BigInteger last;

    Player(Timeline timeline, Playback playback) {
        this.timeline = timeline;

        this.last =
                playback.generations().map(timeline.start().generation()::add).orElse(null);
    }

    Scene.Motion motion(boolean following) {
        return new Scene.Motion(pace != null, goal, speed, stepSize, following);
    }

    boolean isRunning() {
        return pace != null || goal != null;
    }

    boolean hasGoal() {
        return goal != null;
    }

    /** Tells whether the game is jumping to a generation that lies more than one generation ahead. */
    boolean isInLongJump() {
        return goal != null && goal.subtract(timeline.generation()).compareTo(BigInteger.ONE) > 0 && !replaying;
    }

    void play() {
        if (isEmpty()) {
            timeline.tell("There are no live cells to play.");
            return;
        }
        goal = null;
        firstStep = timeline.generation();
        pace = new Pace(speed, System.nanoTime());
        pauseIfEnded();
    }

    void playUntil(@Nullable BigInteger end) {
        last = end;
        play();
    }

    void pause() {
        pace = null;
        goal = null;
    }

    /** Pauses play once the current step of several generations is complete. A second call pauses at once. */
    void pauseAtEndOfStep() {
        BigInteger left = pace == null ? BigInteger.ZERO : restOfStep();
        pause();
        if (left.signum() > 0) {
            goTo(timeline.generation().add(left));
        }
    }

    /** Returns how many generations remain of the step that is under way, or 0 between two steps. */
    private BigInteger restOfStep() {
        return upToEnd(firstStep.subtract(timeline.generation()).mod(stepSize));
    }

    /** Limits a number of generations to those left before play is due to stop. */
    private BigInteger upToEnd(BigInteger generations) {
        return last != null && last.compareTo(timeline.generation()) >= 0
                ? generations.min(last.subtract(timeline.generation()))
                : generations;
    }

    void hold(boolean still) {
        held = still;
    }

    void changeSpeed(Speed other) {
        speed = other;
        pace = pace == null ? null : new Pace(speed, System.nanoTime());
    }

    void changeStepSize(BigInteger generations) {
        stepSize = generations;
        firstStep = timeline.generation();
    }

    Speed speed() {
        return speed;
    }

    /** Pauses, and goes one step forwards or backwards. During a jump, the step is counted from where the jump ends. */
    void step(int direction) {
        BigInteger from = goal != null ? goal : timeline.generation();
        BigInteger target =
                from.add(stepSize.multiply(BigInteger.valueOf(direction))).max(timeline.earliest());
        if (!target.equals(from)) {
            goTo(target);
        } else if (goal == null) {
            pause();
            timeline.tell("There is no generation before " + Figures.of(from) + " to go back to.");
        }
    }

    void goTo(BigInteger generation) {
        BigInteger distance = generation.subtract(timeline.generation());
        pace = null;
        goal = generation;
        replaying = false;
        hop = distance.signum() > 0 && distance.compareTo(LONGEST_PLOTTED_JUMP) <= 0 && timeline.ages() == null
                ? distance.divide(POINTS_OF_JUMP).add(BigInteger.ONE)
                : null;
    }

    void leapTo(BigInteger generation) {
        goTo(generation);
        hop = null;
    }

    /** Replays the last few generations of a paused game, to work out the ages of its cells. */
    void learnAges() {
        BigInteger now = timeline.generation();
        if (!isRunning() && now.compareTo(timeline.earliest()) > 0) {
            timeline.rewind(now);
            goal = now;
            replaying = true;
            hop = null;
        }
    }

    /** Returns the nanoseconds until {@link #move} has something to do. */
    long nanosToWait() {
        if (goal != null) {
            return 0;
        }
        return pace == null || held ? Long.MAX_VALUE : pace.nanosToWait(System.nanoTime());
    }

    /** Jumps to the generation that the user asked for, if any, or else plays one frame. The monitor can cancel it. */
    void move(Monitor monitor) {
        if (goal != null) {
            pursue(goal, monitor);
        } else if (pace != null) {
            playFrame(pace, monitor);
        }
    }

    private void pursue(BigInteger target, Monitor monitor) {
        if (target.compareTo(timeline.generation()) < 0) {
            timeline.rewind(target);
        }
        while (!timeline.generation().equals(target)) {
            BigInteger left = target.subtract(timeline.generation());
            timeline.universe().expect(target);
            if (!timeline.advance(hop == null ? left : hop.min(left), monitor)) {
                return;
            }
            timeline.sample();
            if (hop != null && !timeline.generation().equals(target)) {
                monitor.progress(timeline.universe());
            }
        }
        goal = null;
    }

    private void playFrame(Pace current, Monitor monitor) {
        long began = System.nanoTime();
        BigInteger from = timeline.generation();
        boolean whole = restOfStep().signum() == 0
                && advanceForSlice(upToEnd(current.step().multiply(stepSize)), began, monitor);
        // Even if the frame's time ran out, the current step is finished, so that play shows only whole steps.
        timeline.advance(restOfStep(), monitor);
        current.stepped(whole, began, System.nanoTime());
        if (isEmpty()) {
            pause();
            boolean exact = timeline.generation().subtract(from).equals(BigInteger.ONE);
            timeline.tell("Every cell has died, " + (exact ? "in" : "by") + " generation "
                    + Figures.of(timeline.generation()) + ". Reset goes back.");
        }
        pauseIfEnded();
    }

    /** Tells whether there is no live cell, and never will be. */
    private boolean isEmpty() {
        return timeline.sample().population().signum() == 0
                && timeline.universe().rule().isQuiescent();
    }

    private boolean advanceForSlice(BigInteger generations, long began, Monitor monitor) {
        if (timeline.ages() == null) {
            return timeline.advance(generations, slice(began, monitor));
        }
        // The last few generations of a frame give the cells' ages, so they are run even if its time is up.
        BigInteger singly = generations.min(BigInteger.valueOf(Ages.OLDEST));
        boolean whole = timeline.leap(generations.subtract(singly), slice(began, monitor));
        return timeline.advance(singly, monitor) && whole;
    }

    private void pauseIfEnded() {
        if (pace != null && timeline.generation().equals(last)) {
            pause();
            forgetEnd();
            if (!timeline.generation().equals(firstStep)) {
                timeline.tell("Reached generation " + Figures.of(timeline.generation()) + ".");
            }
        }
    }

    void forgetEnd() {
        last = null;
    }

    /**
     * Returns a monitor that cancels stepping when the time for one frame of animation is up. It cancels only just
     * after the generation has changed, so that the engine loses no unfinished work.
     */
    private Monitor slice(long began, Monitor outer) {
        AtomicReference<BigInteger> seen = new AtomicReference<>(timeline.generation());
        return () -> {
            boolean betweenStrides = !timeline.generation().equals(seen.getAndSet(timeline.generation()));
            return (betweenStrides && System.nanoTime() - began > SLICE_NANOS) || outer.isCancelled();
        };
    }
}
