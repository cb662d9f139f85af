package org.lifeform.picture.internal;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.analysis.MainBody;
import org.lifeform.engine.Universe;
import org.lifeform.io.AtomicFile;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Colouring;
import org.lifeform.picture.Images;
import org.lifeform.picture.Picture;
import org.lifeform.picture.PictureFormat;
import org.lifeform.picture.paint.BoardPainter;
import org.lifeform.picture.paint.GridLines;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.RecentPast;
import org.lifeform.picture.paint.View;
import org.lifeform.picture.paint.VisibleCells;
import org.lifeform.picture.plot.PopulationSample;

/** Runs a pattern and writes a picture of the run. A monitor that cancels causes a {@link CancellationException}. */
public final class Renderer {
    private static final int USUAL_PLOT_POINTS = 2000;
    private static final int LEAST_USUAL_GRID_CELL = 8;

    private final Pattern pattern;
    private final PictureOptions options;
    private final Palette palette;

    public Renderer(Pattern pattern, PictureOptions options) {
        this.pattern = pattern;
        this.options = options;
        this.palette = new Palette(pattern.rule(), options.theme);
    }

    /** Writes the population curve if {@code plot} is set. Otherwise it writes the whole run as a GIF, or its last generation. */
    public void write(Path file, PictureFormat format, boolean plot) {
        if (plot && format == PictureFormat.GIF) {
            throw new LifeException("a plot is a still picture: write it as .png or .svg");
        }
        int usual = plot ? Picture.PLOT_GENERATIONS : Picture.GIF_GENERATIONS;
        BigInteger generations = Objects.requireNonNullElse(options.generations, BigInteger.valueOf(usual));
        AtomicFile.write(file, out -> {
            try {
                if (plot) {
                    writePlot(generations, format, out);
                } else if (format == PictureFormat.GIF) {
                    writeAnimation(generations, out);
                } else if (format == PictureFormat.SVG) {
                    writeSvg(out);
                } else {
                    Png.write(image(), out);
                }
            } catch (UncheckedIOException e) {
                throw Objects.requireNonNull(e.getCause());
            }
        });
    }

    private void writePlot(BigInteger generations, PictureFormat format, OutputStream out) throws IOException {
        // A power of two is the step that HashLife takes most cheaply.
        BigInteger usual = BigInteger.ONE.shiftLeft(
                generations.divide(BigInteger.valueOf(USUAL_PLOT_POINTS)).bitLength());
        List<PopulationSample> samples = new ArrayList<>();
        BigInteger step = step(generations, usual, "points");
        run(pattern, generations, step, null, universe -> samples.add(PopulationSample.of(universe)));
        PlotPicture picture = new PlotPicture(pattern, samples, palette);
        if (format == PictureFormat.SVG) {
            picture.writeSvg(out);
        } else {
            picture.writePng(out);
        }
    }

    public BufferedImage image() {
        return still((visible, view) -> paint(visible, view, GridLines.TENS));
    }

    public String svg() {
        return writeSvg(new ByteArrayOutputStream()).toString(StandardCharsets.UTF_8);
    }

    private <T extends OutputStream> T writeSvg(T out) {
        return still((visible, view) -> {
            SvgBoard.write(out, pattern, visible, view, palette, hasGrid(view));
            return out;
        });
    }

    /** Runs the pattern to its last generation, and returns the picture that {@code drawer} makes of it. */
    private <T> T still(BiFunction<VisibleCells, View, T> drawer) {
        Optional<View> known = knownView();
        RecentPast ages = ages();
        try (Universe universe = Universe.of(pattern, options.engine)) {
            advance(universe, Objects.requireNonNullElse(options.generations, BigInteger.ZERO), ages);
            View view = known.orElseGet(() -> Framing.around(MainBody.of(universe.snapshot()), options.scale));
            return drawer.apply(VisibleCells.of(universe, view.viewport(), ages), view);
        }
    }

    private void writeAnimation(BigInteger usual, OutputStream out) throws IOException {
        Loop loop = options.generations == null && options.step == null ? Loop.of(pattern, options) : null;
        Pattern first = loop == null ? pattern : loop.first();
        BigInteger generations = loop == null ? usual : BigInteger.valueOf(loop.period() - 1L);
        BigInteger step = step(generations, BigInteger.ONE, "frames");
        View view = knownView()
                .orElseGet(() -> Framing.around(
                        loop == null ? extentOfRun(generations, step) : Optional.of(loop.cells()), options.scale));
        Gif gif = new Gif(out, view, options.framesPerSecond);
        RecentPast ages = ages();
        run(first, generations, step, ages, universe -> {
            View now = loop == null ? view : loop.follow(view, universe.generation());
            // Grid lines are all alike behind a spaceship, since bold tenth lines would jump when the loop restarts.
            GridLines lines = loop != null && loop.moves() ? GridLines.EVEN : GridLines.TENS;
            int[] pixels = Images.pixels(paint(VisibleCells.of(universe, now.viewport(), ages), now, lines));
            Uncheck.run(() -> gif.add(pixels));
        });
        gif.finish();
    }

    /** Returns the view if it is known before the run, because it was set or because the pattern is on a board. */
    private Optional<View> knownView() {
        Optional<View> asked = Optional.ofNullable(options.view).map(cells -> Framing.of(cells, options.scale, 0));
        return asked.isEmpty() && pattern.board().isBounded()
                ? Optional.of(Framing.ofBoard(pattern.board(), options.scale))
                : asked;
    }

    /** Runs the pattern once just to find the area that its frames cover, so that no frames need be kept in memory. */
    private Optional<Bounds> extentOfRun(BigInteger generations, BigInteger step) {
        List<Bounds> extents = new ArrayList<>();
        run(pattern, generations, step, null, now -> MainBody.of(now.snapshot()).ifPresent(extents::add));
        return extents.stream().reduce(Bounds::union);
    }

    private BigInteger step(BigInteger generations, BigInteger usual, String stops) {
        BigInteger step = Objects.requireNonNullElse(options.step, usual);
        if (generations.divide(step).compareTo(BigInteger.valueOf(Limits.PICTURE_FRAMES)) > 0) {
            throw new LifeException(generations + " generations in steps of " + step + " is past the limit of "
                            + Limits.PICTURE_FRAMES + " " + stops + " in a picture")
                    .advising("; choose a larger --step");
        }
        return step;
    }

    /** Runs the pattern, and calls the visitor at the first generation, after every step, and at the last generation. */
    private void run(
            Pattern first,
            BigInteger generations,
            BigInteger step,
            @Nullable RecentPast ages,
            Consumer<Universe> visitor) {
        try (Universe universe = Universe.of(first, options.engine)) {
            universe.expect(first.generation().add(generations));
            visitor.accept(universe);
            for (BigInteger left = generations; left.signum() > 0; left = left.subtract(step)) {
                advance(universe, step.min(left), ages);
                visitor.accept(universe);
                options.monitor.progress(universe);
            }
        }
    }

    private void advance(Universe universe, BigInteger distance, @Nullable RecentPast ages) {
        if (!(ages == null
                ? universe.advance(distance, options.monitor)
                : ages.advance(universe, distance, options.monitor))) {
            throw new CancellationException();
        }
    }

    private @Nullable RecentPast ages() {
        return options.colouring == Colouring.AGE ? new RecentPast() : null;
    }

    private boolean hasGrid(View view) {
        int cellSize = view.scale().cellSize();
        if (cellSize < 2 && Boolean.TRUE.equals(options.grid)) {
            throw new LifeException("a grid needs cells of at least 2 pixels, and these are drawn at " + view.scale())
                    .advising("; choose a larger --scale or a smaller --view");
        }
        return Objects.requireNonNullElse(options.grid, cellSize >= LEAST_USUAL_GRID_CELL);
    }

    private BufferedImage paint(VisibleCells visible, View view, GridLines lines) {
        BufferedImage image = Images.blank(view);
        new BoardPainter(visible, view, palette, Images.pixels(image))
                .paint(hasGrid(view) ? lines : GridLines.NONE, Framing.EDGE_WIDTH);
        return image;
    }
}
