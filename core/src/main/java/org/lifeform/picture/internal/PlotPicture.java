package org.lifeform.picture.internal;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.plot.GraphicsSketch;
import org.lifeform.picture.plot.Plot;
import org.lifeform.picture.plot.PopulationSample;
import org.lifeform.picture.plot.Sketch;
import org.lifeform.picture.plot.Sketch.Anchor;
import org.lifeform.rule.CellType;
import org.lifeform.text.SafeText;

/** Writes a {@link Plot}, with a title and a legend, as SVG or PNG. */
public record PlotPicture(Pattern source, List<PopulationSample> samples, Palette palette) {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 450;
    private static final int MARGIN = 20;
    private static final int LINE = 20;
    private static final int LONGEST_TITLE = 90;

    /** A PNG is drawn at this many times the nominal size, so that it is sharp on a high-resolution screen. */
    private static final int SHARPNESS = 2;

    public void writeSvg(OutputStream out) {
        Svg svg = new Svg(out, WIDTH, HEIGHT, palette.theme().background(), source);
        draw(svg);
        svg.finish();
    }

    public void writePng(OutputStream out) throws IOException {
        BufferedImage image = new BufferedImage(WIDTH * SHARPNESS, HEIGHT * SHARPNESS, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(SHARPNESS, SHARPNESS);
        graphics.setColor(new Color(palette.theme().background()));
        graphics.fillRect(0, 0, WIDTH, HEIGHT);
        try {
            graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, Sketch.FONT_SIZE));
            graphics.getFontMetrics().getHeight();
        } catch (LinkageError | InternalError | RuntimeException e) {
            throw new LifeException("this Java has no fonts to label a PNG plot with; write it as SVG instead", e);
        }
        draw(new GraphicsSketch(graphics));
        graphics.dispose();
        Png.write(image, out);
    }

    private void draw(Sketch sketch) {
        Theme theme = palette.theme();
        String name = SafeText.line(source.name());
        String title = "Population" + (name.isEmpty() ? "" : " of " + name) + " under " + source.rule();
        if (title.length() > LONGEST_TITLE) {
            title = title.substring(0, LONGEST_TITLE) + "...";
        }
        sketch.text(title, MARGIN, MARGIN + Sketch.FONT_SIZE / 2.0, Anchor.START, theme.text());
        double top = drawLegend(sketch, MARGIN + LINE);
        new Plot(samples, palette).draw(sketch, MARGIN, top, WIDTH - 2 * MARGIN, HEIGHT - top - MARGIN - LINE / 2.0);
        sketch.text("Generation", WIDTH / 2.0, HEIGHT - MARGIN / 2.0, Anchor.MIDDLE, theme.muted());
    }

    /** Draws a legend if there are several cell types, and returns the y coordinate below it, where the plot can start. */
    private double drawLegend(Sketch sketch, double top) {
        List<CellType> types = source.rule().types();
        if (types.size() < 2) {
            return top;
        }
        double x = MARGIN;
        double y = top + Sketch.FONT_SIZE / 2.0;
        for (int type = 0; type < types.size() && y < HEIGHT / 2.0; type++) {
            String name = types.get(type).name();
            double width = 2 * LINE + name.length() * Plot.CHARACTER_WIDTH;
            if (x + width > WIDTH) {
                x = MARGIN;
                y += LINE;
            }
            sketch.line(palette.ofState(palette.rule().state(type, true)), 3, x, y - 4, x + LINE - 6, y - 4);
            sketch.text(name, x + LINE, y, Anchor.START, palette.theme().text());
            x += width;
        }
        return y + LINE / 2.0;
    }
}
