package org.lifeform.viewer;

import java.util.List;
import org.lifeform.text.Figures;

/**
 * How fast a game plays.
 *
 * @param level the notch of the speed control, from 0, which is one step a second, to exponential
 * @param perSecond the steps in a second; for the exponential speed, those that it starts with
 */
public record Speed(int level, int perSecond) {
    static final int FRAMES_PER_SECOND = 60;

    /** The steps a second at each notch of the speed control. Above 60, a frame makes 2^n steps to suit HashLife. */
    private static final List<Integer> RATES = List.of(1, 2, 5, 10, 15, 30, 60, 120, 240, 480, 960, 3840, 15_360);

    public static final Speed USUAL = new Speed(3);
    public static final Speed EXPONENTIAL = new Speed(RATES.size());

    /** Creates the speed for a notch of the speed control, counted from 0. */
    public Speed(int level) {
        this(level, level < RATES.size() ? RATES.get(level) : FRAMES_PER_SECOND);
    }

    /** Returns a speed of 1 to 60 steps a second, which may lie between two notches. */
    public static Speed of(int perSecond) {
        int rate = Math.max(1, Math.min(FRAMES_PER_SECOND, perSecond));
        return new Speed((int) RATES.stream().filter(notch -> notch < rate).count(), rate);
    }

    public Speed plus(int notches) {
        return new Speed(Math.max(0, Math.min(EXPONENTIAL.level, level + notches)));
    }

    boolean isExponential() {
        return level == RATES.size();
    }

    /** Returns the number of steps in one frame. The exponential speed starts from this number. */
    int step() {
        return Math.max(1, perSecond / FRAMES_PER_SECOND);
    }

    long frameNanos() {
        return 1_000_000_000L / Math.min(FRAMES_PER_SECOND, perSecond);
    }

    @Override
    public String toString() {
        return isExponential() ? "exponential" : Figures.of(perSecond) + " a second";
    }
}
