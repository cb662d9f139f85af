package org.lifeform.picture.plot;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.plot.Sketch.Anchor;
import org.lifeform.text.Figures;

/** Draws the population against the generation, a line for each cell type. */
public final class Plot {
    /** The width in pixels that is allowed for a character. It is generous, as an SVG's font cannot be measured. */
    public static final double CHARACTER_WIDTH = 0.64 * Sketch.FONT_SIZE;

    private static final int GAP = 6;
    private static final int PIXELS_PER_ROW = 34;
    private static final int PIXELS_PER_COLUMN = 75;

    private final List<PopulationSample> samples;
    private final Palette palette;
    private final BigInteger first;
    private final BigInteger span;

    /** The x coordinates at which the first and the last generation were put when the plot was last drawn. */
    private double left;

    private double right;

    /** Plots some samples. There must be at least one, and they must be in order of generation. */
    public Plot(List<PopulationSample> samples, Palette palette) {
        this.samples = samples;
        this.palette = palette;
        this.first = samples.get(0).generation();
        this.span = samples.get(samples.size() - 1).generation().subtract(first).max(BigInteger.ONE);
    }

    /** Draws the axes, their numbers and the lines within a rectangle. */
    public void draw(Sketch sketch, double x, double y, double width, double height) {
        Theme theme = palette.theme();
        double top = y + Sketch.FONT_SIZE / 2.0;
        double bottom = y + height - Sketch.FONT_SIZE - GAP;
        BigInteger most =
                samples.stream().flatMap(sample -> sample.counts().stream()).reduce(BigInteger.ONE, BigInteger::max);
        BigInteger step = roundStep(most, (int) Math.max(1, Math.min(8, (bottom - top) / PIXELS_PER_ROW)));
        BigInteger ceiling =
                most.add(step).subtract(BigInteger.ONE).divide(step).multiply(step);
        List<BigInteger> levels = multiples(step, BigInteger.ZERO, ceiling);
        int characters = levels.stream()
                .mapToInt(level -> Figures.brief(level).length())
                .max()
                .orElse(1);
        left = x + characters * CHARACTER_WIDTH + GAP;
        right = x + width - 1;
        for (BigInteger level : levels) {
            double at = bottom - share(level, ceiling) * (bottom - top);
            int colour = Theme.blend(theme.background(), theme.muted(), level.signum() == 0 ? 1 : 0.3);
            sketch.line(colour, 1, left, at, right, at);
            sketch.text(Figures.brief(level), left - GAP, at + Sketch.FONT_SIZE / 3.0, Anchor.END, theme.muted());
        }
        drawGenerations(sketch, bottom);
        for (int type = 0; type < samples.get(0).counts().size(); type++) {
            double[] points = new double[2 * samples.size()];
            for (int i = 0; i < samples.size(); i++) {
                PopulationSample sample = samples.get(i);
                points[2 * i] = positionOf(sample.generation());
                points[2 * i + 1] = bottom - share(sample.counts().get(type), ceiling) * (bottom - top);
            }
            sketch.line(palette.ofState(palette.rule().state(type, true)), 1.5, points);
        }
    }

    /** Returns the generation that lay nearest to an x coordinate when the plot was last drawn. */
    public BigInteger generationAt(double x) {
        BigDecimal share = BigDecimal.valueOf(Math.max(0, Math.min(1, (x - left) / Math.max(1, right - left))));
        BigInteger offset = share.multiply(new BigDecimal(span))
                .setScale(0, RoundingMode.HALF_UP)
                .toBigInteger();
        return first.add(offset).min(samples.get(samples.size() - 1).generation());
    }

    /** Returns the x coordinate at which a generation lay when the plot was last drawn. */
    public double positionOf(BigInteger generation) {
        return left + share(generation.subtract(first), span) * (right - left);
    }

    private void drawGenerations(Sketch sketch, double bottom) {
        int muted = palette.theme().muted();
        BigInteger step = roundStep(span, (int) Math.max(2, (right - left) / PIXELS_PER_COLUMN));
        for (BigInteger generation : multiples(step, first, first.add(span))) {
            double at = positionOf(generation);
            String label = Figures.brief(generation);
            double centre = Math.min(at, right - label.length() * CHARACTER_WIDTH / 2);
            sketch.line(muted, 1, at, bottom, at, bottom + 3);
            sketch.text(label, centre, bottom + Sketch.FONT_SIZE + 4, Anchor.MIDDLE, muted);
        }
    }

    /** Returns the smallest of 1, 2, 5, 10, 20 and so on that covers {@code range} in the given number of steps. */
    private static BigInteger roundStep(BigInteger range, int steps) {
        for (BigInteger power = BigInteger.ONE; ; power = power.multiply(BigInteger.TEN)) {
            for (int factor : new int[] {1, 2, 5}) {
                BigInteger step = power.multiply(BigInteger.valueOf(factor));
                if (step.multiply(BigInteger.valueOf(steps)).compareTo(range) >= 0) {
                    return step;
                }
            }
        }
    }

    private static List<BigInteger> multiples(BigInteger step, BigInteger from, BigInteger to) {
        return Stream.iterate(from.add(from.negate().mod(step)), at -> at.compareTo(to) <= 0, step::add)
                .toList();
    }

    private static double share(BigInteger part, BigInteger whole) {
        int excess = Math.max(0, whole.bitLength() - 60);
        return part.shiftRight(excess).doubleValue() / whole.shiftRight(excess).doubleValue();
    }
}
