package org.lifeform.picture;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.internal.Limits;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.picture.internal.file.Framing;
import org.lifeform.picture.internal.file.Gif;
import org.lifeform.picture.internal.file.Png;
import org.lifeform.picture.internal.file.SvgBoard;
import org.lifeform.picture.internal.pixels.BoardPainter;
import org.lifeform.picture.internal.pixels.Palette;
import org.lifeform.picture.internal.pixels.RecentPast;
import org.lifeform.picture.internal.pixels.View;
import org.lifeform.picture.internal.pixels.VisibleCells;
import org.lifeform.picture.internal.plot.PlotPicture;
import org.lifeform.picture.internal.plot.PopulationSample;

/** Runs a pattern and writes a picture of the run. A monitor that cancels causes a {@link CancellationException}. */
public final class Pictures {
    private static final int USUAL_PLOT_POINTS = 2000;
    private static final int LEAST_USUAL_GRID_CELL = 8;

    private final Pattern pattern;
    private final BigInteger generations;
    private final EngineOptions engine;
    private final PictureOptions options;
    private final Monitor monitor;
    private final Palette palette;

    private interface Visitor {
        void visit(Universe universe) throws IOException;
    }

    public Pictures(
            Pattern pattern, BigInteger generations, EngineOptions engine, PictureOptions options, Monitor monitor) {
        this.pattern = pattern;
        this.generations = generations;
        this.engine = engine;
        this.options = options;
        this.monitor = monitor;
        this.palette = new Palette(pattern.rule(), options.theme());
    }

    /** Writes the last generation, or as a GIF the whole run; or else the population curve, which cannot be a GIF. */
    public void write(PictureFormat format, boolean plot, OutputStream out) throws IOException {
        try {
            if (plot) {
                writePlot(format, out);
            } else if (format == PictureFormat.GIF) {
                writeAnimation(out);
            } else {
                writeStill(format, out);
            }
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private void writePlot(PictureFormat format, OutputStream out) throws IOException {
        // A power of two is the step that HashLife takes most cheaply.
        BigInteger usual = BigInteger.ONE.shiftLeft(
                generations.divide(BigInteger.valueOf(USUAL_PLOT_POINTS)).bitLength());
        List<PopulationSample> samples = new ArrayList<>();
        run(step(usual, "points"), null, universe -> samples.add(PopulationSample.of(universe)));
        PlotPicture picture = new PlotPicture(pattern, samples, palette);
        if (format == PictureFormat.SVG) {
            picture.writeSvg(out);
        } else {
            picture.writePng(out);
        }
    }

    private void writeStill(PictureFormat format, OutputStream out) throws IOException {
        Optional<View> known = knownView();
        RecentPast ages = ages();
        try (Universe universe = Universe.of(pattern, engine)) {
            advance(universe, generations, ages);
            View view = known.orElseGet(() -> Framing.around(extent(universe), options.scale()));
            VisibleCells visible = VisibleCells.of(universe, view.viewport(), ages);
            if (format == PictureFormat.SVG) {
                SvgBoard.write(out, pattern, visible, view, palette, hasGrid(view));
            } else {
                Png.write(paint(visible, view), out);
            }
        }
    }

    private void writeAnimation(OutputStream out) throws IOException {
        BigInteger step = step(BigInteger.ONE, "frames");
        Optional<View> known = knownView();
        View view = known.isPresent() ? known.get() : Framing.around(extentOfRun(step), options.scale());
        Gif gif = new Gif(out, options.framesPerSecond());

        RecentPast ages = ages();
        run(step, ages, universe -> gif.add(paint(VisibleCells.of(universe, view.viewport(), ages), view)));
        gif.finish();
    }

    /** The view, if it does not depend on where the cells go. */
    private Optional<View> knownView() {
        Optional<View> asked = Optional.ofNullable(options.view()).map(cells -> Framing.of(cells, options.scale(), 0));
        return asked.isEmpty() && pattern.board().isBounded()
                ? Optional.of(Framing.ofBoard(pattern.board(), options.scale()))
                : asked;
    }

    /** Running twice is the price of holding no frames. */
    private Optional<Bounds> extentOfRun(BigInteger step) throws IOException {
        List<Bounds> extents = new ArrayList<>();
        run(step, null, universe -> extent(universe).ifPresent(extents::add));
        return extents.stream().reduce(Bounds::union);
    }

    /** Dead cells count too where they have a colour: a territory, or a dying trail. */
    private static Optional<Bounds> extent(Universe universe) {
        return universe.rule().stateCount() == 2
                ? universe.bounds()
                : universe.snapshot().cells().bounds(StateSet.OCCUPIED);
    }

    private BigInteger step(BigInteger usual, String stops) {
        BigInteger step = Objects.requireNonNullElse(options.step(), usual);
        if (generations.divide(step).compareTo(BigInteger.valueOf(Limits.PICTURE_FRAMES)) > 0) {
            throw new LifeException(generations + " generations in steps of " + step + " is past the limit of "
                            + Limits.PICTURE_FRAMES + " " + stops + " in a picture")
                    .advising("; choose a larger --step");
        }
        return step;
    }

    /** Stops at the first generation, after every step, and at the last. */
    private void run(BigInteger step, @Nullable RecentPast ages, Visitor visitor) throws IOException {
        try (Universe universe = Universe.of(pattern, engine)) {
            universe.expect(pattern.generation().add(generations));
            visitor.visit(universe);
            for (BigInteger left = generations; left.signum() > 0; left = left.subtract(step)) {
                advance(universe, step.min(left), ages);
                visitor.visit(universe);
                monitor.progress(universe);
            }
        }
    }

    private void advance(Universe universe, BigInteger distance, @Nullable RecentPast ages) {
        if (!(ages == null ? universe.advance(distance, monitor) : ages.advance(universe, distance, monitor))) {
            throw new CancellationException();
        }
    }

    private @Nullable RecentPast ages() {
        return options.colouring() == Colouring.AGE ? new RecentPast() : null;
    }

    private boolean hasGrid(View view) {
        int cellSize = view.scale().cellSize();
        return cellSize > 1 && Objects.requireNonNullElse(options.grid(), cellSize >= LEAST_USUAL_GRID_CELL);
    }

    private BufferedImage paint(VisibleCells visible, View view) {
        BufferedImage image = view.newImage();
        BoardPainter.paint(visible, view, palette, hasGrid(view), Framing.EDGE_WIDTH, image);
        return image;
    }
}
