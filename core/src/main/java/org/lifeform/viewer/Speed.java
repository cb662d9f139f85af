package org.lifeform.viewer;

import java.util.List;
import org.lifeform.text.Figures;

/** A notch of the speed control, from 0, which is one generation a second, to exponential. */
public record Speed(int level) {
    static final int FRAMES_PER_SECOND = 60;

    /** Beyond a generation a frame they rise by powers of two, the steps that HashLife takes most cheaply. */
    private static final List<Integer> RATES = List.of(1, 2, 5, 10, 15, 30, 60, 120, 240, 480, 960, 3840, 15_360);

    public static final Speed USUAL = new Speed(3);
    public static final Speed EXPONENTIAL = new Speed(RATES.size());

    public Speed plus(int notches) {
        return new Speed(Math.max(0, Math.min(EXPONENTIAL.level, level + notches)));
    }

    boolean isExponential() {
        return level == RATES.size();
    }

    /** The generations in a frame; where the exponential speed starts. */
    int step() {
        return isExponential() ? 1 : Math.max(1, RATES.get(level) / FRAMES_PER_SECOND);
    }

    long frameNanos() {
        return 1_000_000_000L / (isExponential() ? FRAMES_PER_SECOND : Math.min(FRAMES_PER_SECOND, RATES.get(level)));
    }

    @Override
    public String toString() {
        return isExponential() ? "exponential" : Figures.of(RATES.get(level)) + " a second";
    }
}
