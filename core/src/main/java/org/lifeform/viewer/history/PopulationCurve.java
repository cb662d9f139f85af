package org.lifeform.viewer.history;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifeform.picture.plot.PopulationSample;

/** The population of the generations seen so far. When there are more than a plot can show, some are dropped. */
final class PopulationCurve {
    private static final int MOST_SAMPLES = 600;

    private List<PopulationSample> samples;

    PopulationCurve(List<PopulationSample> samples) {
        this.samples = new ArrayList<>(samples);
    }

    List<PopulationSample> samples() {
        return List.copyOf(samples);
    }

    /** Adds a sample, and drops any of the same or a later generation. */
    void add(PopulationSample sample) {
        samples.removeIf(each -> each.generation().compareTo(sample.generation()) >= 0
                || each.counts().size() != sample.counts().size());
        samples.add(sample);
        if (samples.size() > MOST_SAMPLES) {
            thin();
        }
    }

    private void thin() {
        PopulationSample last = samples.remove(samples.size() - 1);
        BigInteger next = samples.get(0).generation();
        BigInteger gap = last.generation().subtract(next).divide(BigInteger.valueOf(MOST_SAMPLES / 2));
        List<PopulationSample> kept = new ArrayList<>();
        for (PopulationSample sample : samples) {
            if (sample.generation().compareTo(next) >= 0) {
                kept.add(sample);
                next = sample.generation().add(gap);
            }
        }
        kept.add(last);
        samples = kept;
    }
}
