package org.lifeform.picture;

import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.internal.PictureOptions;
import org.lifeform.picture.internal.Renderer;

/**
 * Draws a pattern as PNG, SVG or GIF, or plots its population. It needs no display. Each setting changes this object and
 * returns it; what is not set is chosen to suit the pattern. Bad input throws a {@link LifeException}.
 *
 * <pre>{@code
 * Picture.of(Patterns.bundled("acorn")).generations(1000).write(Path.of("acorn.png"));
 * }</pre>
 */
public final class Picture {
    /** How many generations a GIF shows if no number is set and the pattern does not repeat. */
    public static final int GIF_GENERATIONS = 100;

    /** How many generations a plot covers if no number is set. */
    public static final int PLOT_GENERATIONS = 1000;

    /** The highest frame rate of a GIF. Browsers slow a faster GIF down to ten frames a second. */
    public static final int MOST_FRAMES_PER_SECOND = 50;

    private final Pattern pattern;
    private final PictureOptions options = new PictureOptions();

    private Picture(Pattern pattern) {
        this.pattern = pattern;
    }

    /** Starts a picture of a pattern. */
    public static Picture of(Pattern pattern) {
        return new Picture(pattern);
    }

    /**
     * Sets how many generations to run. The default is 0 for a still picture, 1000 for a plot, and for a GIF one period
     * of a repeating pattern or else 100.
     */
    public Picture generations(long count) {
        return generations(BigInteger.valueOf(count));
    }

    /** Sets how many generations to run, for a number that may not fit in a long. */
    public Picture generations(BigInteger count) {
        if (count.signum() < 0) {
            throw new LifeException("the number of generations cannot be negative: " + count);
        }
        options.generations = count;
        return this;
    }

    /** Chooses a light or a dark background. The default is light. */
    public Picture theme(Theme theme) {
        options.theme = theme;
        return this;
    }

    /** Sets what a live cell's colour shows. By default it shows the cell's type. */
    public Picture colouring(Colouring colouring) {
        options.colouring = colouring;
        return this;
    }

    /** Sets the width of a cell in pixels. */
    public Picture cellSize(int pixels) {
        if (pixels < 1) {
            throw new LifeException("a cell must be at least 1 pixel across, not " + pixels);
        }
        return scale(new Scale(pixels, 0));
    }

    /** Sets how large cells are drawn, which may be smaller than a pixel. */
    public Picture scale(Scale scale) {
        options.scale = scale;
        return this;
    }

    /** Turns the grid lines on or off. By default they are drawn if cells are at least 8 pixels wide. */
    public Picture grid(boolean drawn) {
        options.grid = drawn;
        return this;
    }

    /** Draws only a rectangle of cells. */
    public Picture view(Bounds cells) {
        if (cells.width().signum() <= 0 || cells.height().signum() <= 0) {
            throw new LifeException("a view must be at least 1 cell wide and high");
        }
        options.view = cells;
        return this;
    }

    /** Sets the generations from one frame of a GIF, or one point of a plot, to the next. */
    public Picture step(long generations) {
        return step(BigInteger.valueOf(generations));
    }

    /** Sets the generations between a GIF's frames or a plot's points, for a number that may not fit in a long. */
    public Picture step(BigInteger generations) {
        if (generations.signum() < 1) {
            throw new LifeException("a step must be at least 1 generation, not " + generations);
        }
        options.step = generations;
        return this;
    }

    /** Sets a GIF's frames a second, from 1 to 50. The default is 10. */
    public Picture framesPerSecond(int frames) {
        if (frames < 1 || frames > MOST_FRAMES_PER_SECOND) {
            throw new LifeException(
                    "the frames a second must be from 1 to " + MOST_FRAMES_PER_SECOND + ", not " + frames);
        }
        options.framesPerSecond = frames;
        return this;
    }

    /** Sets the engine, the threads and the memory with which the pattern is run. */
    public Picture engine(EngineOptions engine) {
        options.engine = engine;
        return this;
    }

    /** Sets a monitor of the run. If it cancels, nothing is written and a {@link CancellationException} is thrown. */
    public Picture monitor(Monitor monitor) {
        options.monitor = monitor;
        return this;
    }

    /** Returns the last generation as an image, which a Java notebook shows as it is. */
    public BufferedImage image() {
        return new Renderer(pattern, options).image();
    }

    /** Returns the last generation as the text of an SVG file. */
    public String svg() {
        return new Renderer(pattern, options).svg();
    }

    /** Writes the last generation to a {@code .png} or {@code .svg} file, or the run to a {@code .gif}, whole or not at all. */
    public void write(Path file) {
        write(file, PictureFormat.of(file));
    }

    /** Writes the picture in the given format, whatever the file is called. */
    public void write(Path file, PictureFormat format) {
        new Renderer(pattern, options).write(file, format, false);
    }

    /** Writes the population curve, a line for each cell type, to a {@code .png} or {@code .svg} file. */
    public void writePlot(Path file) {
        writePlot(file, PictureFormat.of(file));
    }

    /** Writes the population curve as PNG or SVG, whatever the file is called. */
    public void writePlot(Path file, PictureFormat format) {
        new Renderer(pattern, options).write(file, format, true);
    }
}
