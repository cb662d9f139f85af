package org.lifeform.viewer.history;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifeform.picture.plot.PopulationSample;

/** Builds the list of populations for a tab's plot. When there are more than a plot can show, some are dropped. */
final class PopulationCurve {
    private static final int MOST_SAMPLES = 600;

    private PopulationCurve() {}

    /** Returns a copy of a curve that ends with a new sample, without any of the same or a later generation. */
    static List<PopulationSample> extended(List<PopulationSample> curve, PopulationSample sample) {
        List<PopulationSample> samples = new ArrayList<>(curve);
        samples.removeIf(each -> each.generation().compareTo(sample.generation()) >= 0
                || each.counts().size() != sample.counts().size());
        samples.add(sample);
        return List.copyOf(samples.size() > MOST_SAMPLES ? thinned(samples) : samples);
    }

    private static List<PopulationSample> thinned(List<PopulationSample> samples) {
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
        return kept;
    }
}
