package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.console.Progress;
import org.lifeform.cli.option.EngineFlags;
import org.lifeform.cli.option.GenerationFlags;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.engine.EngineOptions;
import org.lifeform.io.AtomicFile;
import org.lifeform.page.WebPages;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Colouring;
import org.lifeform.picture.Picture;
import org.lifeform.picture.PictureFormat;
import org.lifeform.picture.Scale;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Palette;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Draw a generation as PNG or SVG, a run as a looping GIF or a web page, or a population plot.",
        footer = {
            "%nWithout -g, a still picture shows the pattern as it is, a GIF loops on its",
            "period or else runs for 100 generations, and a plot runs for 1000. A web page",
            "plays the pattern with no network, and with -g stops after that many generations.",
            "%nExamples:",
            "  life render acorn -g 1000 -o acorn.png",
            "  life render pulsar --colour age --theme dark --fps 3 -o pulsar.gif",
            "  life render show-morphing -g 500 --plot -o population.svg",
            "  life render gosper-gun -o gun.html"
        })
public final class RenderCommand implements Callable<Integer> {
    /** The kinds of file that {@code life render} writes: each {@link PictureFormat}, and a web page. */
    enum Output {
        PNG,
        SVG,
        GIF,
        HTML
    }

    @Mixin
    PatternOptions source;

    @Mixin
    GenerationFlags length;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The picture: .png, .svg, .gif or .html; - for standard output.")
    Path output = Path.of("-");

    @Option(
            names = "--format",
            paramLabel = "png|svg|gif|html",
            description = "The format, if the name does not give it.")
    private @Nullable Output format;

    @Option(names = "--plot", description = "Draw the population curve instead, a line for each type.")
    boolean plot;

    @Option(
            names = "--scale",
            paramLabel = "PIXELS",
            description =
                    "Pixels along a cell's side; or 1/2, 1/4, 1/8... to shade by density. (default: to suit the pattern)")
    private @Nullable Scale scale;

    @Option(
            names = "--grid",
            negatable = true,
            description = "Draw lines between cells (default: from 8 pixels a cell).")
    private @Nullable Boolean grid;

    @Option(
            names = {"--colour", "--color", "--colouring", "--coloring"},
            paramLabel = "type|age",
            description = "What a cell's colour tells (default: type).")
    private @Nullable Colouring colouring;

    @Option(
            names = "--theme",
            paramLabel = "light|dark",
            description = "The background (default: light, and in a web page the reader's choice).")
    private @Nullable Theme theme;

    @Option(
            names = "--view",
            paramLabel = "X,Y,WxH",
            description = "Draw only this rectangle of cells, such as -10,-5,60x20.")
    private @Nullable Bounds view;

    @Option(
            names = {"--step", "--frame-step"},
            paramLabel = "N",
            description = "Generations from one frame of a GIF or a web page, or one point of a plot, to the next.")
    private @Nullable BigInteger step;

    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "The frames a second of a GIF or a web page, up to 50 (default: 10).")
    private @Nullable Integer framesPerSecond;

    @Mixin
    EngineFlags engine;

    @Override
    public Integer call() {
        System.setProperty("java.awt.headless", "true");
        Output kind = format != null ? format : formatOfName();
        checkUsage(kind);
        EngineOptions options = engine.options();
        AtomicFile.checkWritable(output);
        Pattern pattern = source.load(Messages::warn);
        refuseIf(
                theme != null && new Palette(pattern.rule(), theme).theme() != theme,
                "--theme cannot change the background of " + pattern.rule()
                        + ", since that rule has colours of its own");
        Optional<BigInteger> generations = length.from(pattern.generation());
        if (kind == Output.HTML) {
            AtomicFile.write(output, WebPages.player(pattern, playerAttributes(generations)));
            return ExitStatus.DONE;
        }
        PictureFormat chosen = PictureFormat.valueOf(kind.name());
        Picture picture = picture(pattern).engine(options);
        generations.ifPresent(picture::generations);
        int usual = plot ? Picture.PLOT_GENERATIONS : Picture.GIF_GENERATIONS;
        BigInteger last = pattern.generation().add(generations.orElse(BigInteger.valueOf(usual)));
        try (Progress progress = new Progress("gen", pattern.generation(), last, false)) {
            if (plot) {
                picture.monitor(progress).writePlot(output, chosen);
            } else {
                picture.monitor(progress).write(output, chosen);
            }
            return ExitStatus.DONE;
        } catch (CancellationException interrupted) {
            return ExitStatus.INTERRUPTED;
        }
    }

    /** Turns the command's options into attributes of the HTML element {@code life-player}. */
    private Map<String, String> playerAttributes(Optional<BigInteger> generations) {
        List<String> script = new ArrayList<>();
        generations.ifPresent(count -> script.add(count.signum() == 0 ? "AUTOSTART OFF" : "STOP " + count));
        Optional.ofNullable(framesPerSecond).ifPresent(rate -> script.add("GPS " + rate));
        Optional.ofNullable(step).ifPresent(count -> script.add("STEP " + count));
        Optional.ofNullable(scale)
                .ifPresent(
                        size -> script.add("ZOOM " + size.cellSize() + "/" + BigInteger.ONE.shiftLeft(size.shrink())));
        Map<String, String> attributes = new HashMap<>(Map.of("script", String.join(" ", script)));
        Optional.ofNullable(theme)
                .ifPresent(chosen -> attributes.put("theme", chosen == Theme.DARK ? "dark" : "light"));
        attributes.put("colour", colouring == Colouring.AGE ? "age" : "type");
        return attributes;
    }

    private Picture picture(Pattern pattern) {
        Picture picture = Picture.of(pattern);
        Optional.ofNullable(theme).ifPresent(picture::theme);
        Optional.ofNullable(colouring).ifPresent(picture::colouring);
        Optional.ofNullable(framesPerSecond).ifPresent(picture::framesPerSecond);
        Optional.ofNullable(scale).ifPresent(picture::scale);
        Optional.ofNullable(grid).ifPresent(picture::grid);
        Optional.ofNullable(view).ifPresent(picture::view);
        Optional.ofNullable(step).ifPresent(picture::step);
        return picture;
    }

    private Output formatOfName() {
        if (output.toString().matches("(?is).*\\.html?")) {
            return Output.HTML;
        }
        try {
            return Output.valueOf(PictureFormat.of(output).name());
        } catch (LifeException unknown) {
            throw new WrongUsage(unknown.getMessage() + ", or in .html for a web page, or give --format");
        }
    }

    private void checkUsage(Output kind) {
        length.refuseBoth();

        boolean moves = kind == Output.GIF || kind == Output.HTML;
        refuseIf(
                step != null && !moves && !plot,
                "--step is for a GIF, a web page or a --plot, and a still picture shows one generation");
        refuseIf(framesPerSecond != null && !moves, "--fps is for a GIF or a web page");
        refuseIf(
                kind == Output.HTML && (grid != null || view != null),
                "--grid and --view are for a picture, and in a web page the reader moves the view");
        refuseIf(
                plot && (scale != null || grid != null || view != null || colouring != null),
                "--scale, --grid, --view and --colour are for a picture of cells, not for a --plot");
        refuseIf(plot && moves, "a plot is a still picture: write it as .png or .svg");
        refuseIf(step != null && step.signum() == 0, "--step must be at least 1");
        refuseIf(
                framesPerSecond != null && (framesPerSecond < 1 || framesPerSecond > Picture.MOST_FRAMES_PER_SECOND),
                "--fps must be from 1 to " + Picture.MOST_FRAMES_PER_SECOND + ", not " + framesPerSecond);
        refuseIf(
                Boolean.TRUE.equals(grid) && scale != null && scale.cellSize() < 2,
                "--grid needs a --scale of 2 or more");
    }
}
