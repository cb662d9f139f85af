package org.lifeform.page;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.io.FileErrors;
import org.lifeform.pattern.Pattern;

/** Returns the HTML of self-contained web pages, which work from a disk as well as from any web server. */
public final class WebPages {
    /** A pattern with more cells than this is written as a macrocell tree, which stores a repeated part only once. */
    private static final BigInteger MOST_CELLS_AS_RLE = BigInteger.valueOf(1_000_000);

    /** A pattern whose width or height has more binary digits than this is written in macrocell format, not RLE. */
    private static final int MOST_SIDE_BITS_AS_RLE = 30;

    private static final String PAGE = """
        <!DOCTYPE html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%1$s</title>
        <link rel="icon" href="data:,">
        <style>
        :root { color-scheme: %2$s; font: 15px/1.4 system-ui, sans-serif }
        body { display: flex; flex-direction: column; height: 100dvh; margin: 0; background: light-dark(#fff, #14171c) }
        header { max-height: 25dvh; padding: 12px 16px; overflow: auto; overflow-wrap: anywhere }
        h1 { margin: 0; font-size: 20px }
        p { margin: 2px 0 0; color: light-dark(#5d6471, #9aa2b1) }
        life-player { flex: 1; min-height: 0; border-width: 1px 0 0; border-radius: 0 }
        life-player:not(:defined) { display: none }
        </style>
        <header><h1>%1$s</h1><p>%3$s</p><noscript>Playing the pattern needs JavaScript.</noscript></header>
        <life-player%4$s>%5$s</life-player>
        <script>
        %6$s</script>
        </html>
        """;

    private WebPages() {}

    /**
     * Returns a page that plays a pattern.
     *
     * @param attributes the attributes of its {@code life-player} element, such as {@code theme} or {@code paused}
     */
    public static String player(Pattern pattern, Map<String, String> attributes) {
        String credit = pattern.author().isEmpty() ? "" : pattern.author() + ". ";
        String about = credit + String.join(" ", ViewerScript.withoutCommands(pattern.comments()));
        return PAGE.formatted(
                escaped(pattern.name().isBlank() ? "Lifeform" : pattern.name()),
                escaped(attributes.getOrDefault("theme", "light dark")),
                escaped(about),
                new TreeMap<>(attributes)
                        .entrySet().stream()
                                .map(entry -> " " + escaped(entry.getKey()) + "=\"" + escaped(entry.getValue()) + "\"")
                                .collect(Collectors.joining()),
                escaped(text(pattern)),
                playerScript());
    }

    /** Returns the HTML of the playground, the web page on which patterns can be drawn and played. */
    public static String playground() {
        return required("index.html");
    }

    /** Returns the script that defines the {@code life-player} element. */
    public static String playerScript() {
        return required("life-player.js");
    }

    /** @hidden Returns the script of the soup report, if {@code lifeform-web} is on the class path. */
    public static Optional<String> reportScript() {
        return resource("report.js");
    }

    /** @hidden Returns a pattern as RLE text, or as macrocell text if it is very large. */
    public static String text(Pattern pattern) {
        boolean suitsRle = pattern.occupiedCount().compareTo(MOST_CELLS_AS_RLE) <= 0
                && pattern.occupiedBounds().stream()
                        .allMatch(box -> box.width().max(box.height()).bitLength() <= MOST_SIDE_BITS_AS_RLE);
        return Patterns.toText(pattern, suitsRle ? Format.RLE : Format.MACROCELL, warning -> {});
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeHtml4(text);
    }

    private static String required(String file) {
        return resource(file)
                .orElseThrow(() -> new LifeException("this build of Lifeform leaves out the web page, lifeform-web."
                        + " In a checkout, mvn package builds it, and so does the life launcher when it is needed"));
    }

    private static Optional<String> resource(String file) {
        try (InputStream in = WebPages.class.getResourceAsStream(file)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw FileErrors.cannotRead(file, e);
        }
    }
}
