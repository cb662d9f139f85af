package org.lifeform.picture.internal.file;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.lifeform.internal.SafeText;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.internal.plot.Sketch;

/** An SVG document, written as it is drawn. Text only ever goes in as character data, so it cannot become markup. */
public final class Svg implements Sketch {
    private final XMLStreamWriter xml;

    private interface Part {
        void write() throws XMLStreamException;
    }

    /** Starts a picture on a plain ground, titled and credited as the pattern is. */
    public Svg(OutputStream out, int width, int height, int ground, Pattern pattern) {
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("svg");
            xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
            attributes("width", width, "height", height, "viewBox", "0 0 " + width + " " + height);
        } catch (XMLStreamException e) {
            throw failure(e);
        }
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
        write(() -> {
            xml.writeCharacters("\n");
            xml.writeEmptyElement(name);
            attributes(attributes);
        });
    }

    private void textElement(String name, String text, Object... attributes) {
        write(() -> {
            xml.writeCharacters("\n");
            xml.writeStartElement(name);
            attributes(attributes);
            xml.writeCharacters(allowedInXml(SafeText.line(text)));
            xml.writeEndElement();
        });
    }

    private static String allowedInXml(String text) {
        return text.replaceAll("[\\x00-\\x1f\\p{Cs}\\x{fffe}\\x{ffff}]", "\ufffd");
    }

    private void attributes(Object... namesAndValues) throws XMLStreamException {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            xml.writeAttribute(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
        }
    }

    @Override
    public void line(int colour, double thickness, double... points) {
        StringBuilder path = new StringBuilder("M" + number(points[0]) + " " + number(points[1]) + "L");
        for (double coordinate : points) {
            path.append(' ').append(number(coordinate));
        }
        element(
                "path",
                "d",
                path,
                "style",
                "fill:none;stroke-linecap:round;stroke-linejoin:bevel;stroke:" + hex(colour) + ";stroke-width:"
                        + number(thickness));
    }

    @Override
    public void text(String text, double x, double y, Anchor anchor, int colour) {
        String style = "font-family:sans-serif;font-size:" + FONT_SIZE + "px;fill:" + hex(colour) + ";text-anchor:"
                + anchor.name().toLowerCase(Locale.ROOT);
        textElement("text", text, "x", number(x), "y", number(y), "style", style);
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }

    public void finish() {
        write(() -> {
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.writeCharacters("\n");
            xml.flush();
        });
    }

    private static void write(Part part) {
        try {
            part.write();
        } catch (XMLStreamException e) {
            throw failure(e);
        }
    }

    private static UncheckedIOException failure(XMLStreamException e) {
        return new UncheckedIOException(e.getCause() instanceof IOException cause ? cause : new IOException(e));
    }
}
