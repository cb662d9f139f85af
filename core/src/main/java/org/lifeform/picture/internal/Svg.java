package org.lifeform.picture.internal;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.text.StringEscapeUtils;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.plot.Sketch;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** An SVG document, written as it is drawn. Text only ever goes in as character data, so it cannot become markup. */
public final class Svg implements Sketch {
    private final OutputStream out;

    /** Starts a picture on a plain background, with the pattern's name as its title and its author as its description. */
    public Svg(OutputStream out, int width, int height, int ground, Pattern pattern) {
        this.out = out;
        write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        write("<svg xmlns=\"http://www.w3.org/2000/svg\""
                + attributes("width", width, "height", height, "viewBox", "0 0 " + width + " " + height) + ">");
        if (!pattern.name().isEmpty()) {
            textElement("title", pattern.name());
        }
        if (!pattern.author().isEmpty()) {
            textElement("desc", pattern.author());
        }
        element("rect", "width", width, "height", height, "fill", hex(ground));
    }

    static String hex(int colour) {
        return String.format(Locale.ROOT, "#%06x", colour);
    }

    /** Writes an empty element, given its attributes' names and values in turn. */
    void element(String name, Object... attributes) {
        write("<" + name + attributes(attributes) + "/>");
    }

    private void textElement(String name, String text, Object... attributes) {
        write("<" + name + attributes(attributes) + ">" + escaped(SafeText.line(text)) + "</" + name + ">");
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text.replaceAll("[\\x00-\\x1f\\p{Cs}\\x{fffe}\\x{ffff}]", "\ufffd"));
    }

    private static String attributes(Object... namesAndValues) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            text.append(" " + namesAndValues[i] + "=\"" + namesAndValues[i + 1] + "\"");
        }
        return text.toString();
    }

    @Override
    public void line(int colour, double thickness, double... points) {
        StringBuilder path = new StringBuilder("M" + number(points[0]) + " " + number(points[1]) + "L");
        for (double coordinate : points) {
            path.append(' ').append(number(coordinate));
        }
        String stroke = "stroke:" + hex(colour) + ";stroke-width:" + number(thickness);
        element("path", "d", path, "style", "fill:none;stroke-linecap:round;stroke-linejoin:bevel;" + stroke);
    }

    @Override
    public void text(String text, double x, double y, Anchor anchor, int colour) {
        String style = "font-family:sans-serif;font-size:" + FONT_SIZE + "px;fill:" + hex(colour) + ";text-anchor:"
                + anchor.name().toLowerCase(Locale.ROOT);
        textElement("text", text, "x", number(x), "y", number(y), "style", style);
    }

    private static String number(double value) {
        return Figures.decimal(value, 1);
    }

    public void finish() {
        write("</svg>");
    }

    private void write(String line) {
        Uncheck.run(() -> out.write((line + "\n").getBytes(StandardCharsets.UTF_8)));
    }
}
