package org.lifeform.web.build;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Makes the three files that {@link org.lifeform.page.WebPages} hands out, from TeaVM's output and the sources in
 * {@code src/main/site}. Each holds all that it needs, WebAssembly included, since a page that is opened from a disk may not
 * load other files.
 */
public final class SiteBuilder {
    private static final Pattern STYLE_LINK = Pattern.compile("<link rel=\"stylesheet\" href=\"([^\"]+)\" />");
    private static final Pattern SCRIPT_LINK = Pattern.compile("<script type=\"module\" src=\"([^\"]+)\"></script>");

    private static final String CREDIT = "/* Lifeform, under the MIT License. It holds parts of TeaVM, tomlj, ANTLR and"
            + " Apache Commons, under the Apache 2.0 and BSD licences: see THIRD-PARTY.md in Lifeform. */\n";

    private SiteBuilder() {}

    /** Builds the site. The arguments are three folders: the page's sources, TeaVM's output, and the destination. */
    public static void main(String[] arguments) throws IOException {
        Path sources = Path.of(arguments[0]);
        Map<String, String> generated = Map.of("embedded.js", embedded(sources, Path.of(arguments[1])));
        Function<Path, String> script = module -> CREDIT + Scripts.join(module, generated);
        Path site = Files.createDirectories(Path.of(arguments[2]));
        Files.writeString(site.resolve("life-player.js"), script.apply(sources.resolve("player/life-player.js")));
        Files.writeString(site.resolve("report.js"), script.apply(sources.resolve("report/report.js")));

        Path page = sources.resolve("playground/index.html");
        String styled =
                inline(Scripts.read(page), STYLE_LINK, "style", file -> Scripts.read(page.resolveSibling(file)));
        Files.writeString(
                site.resolve("index.html"),
                inline(styled, SCRIPT_LINK, "script", file -> script.apply(page.resolveSibling(file))));
    }

    /** Replaces each link to a style sheet or a script in some HTML with an element that holds the file's content. */
    private static String inline(String html, Pattern link, String tag, Function<String, String> content) {
        return link.matcher(html)
                .replaceAll(found ->
                        Matcher.quoteReplacement("<" + tag + ">\n" + content.apply(found.group(1)) + "</" + tag + ">"));
    }

    /** Returns a JavaScript module whose constants hold the WebAssembly, the worker's script and the player's CSS. */
    private static String embedded(Path sources, Path teavm) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            Files.copy(teavm.resolve("classes.wasm"), gzip);
        }
        String worker = Scripts.read(teavm.resolve("classes.wasm-runtime.js")) + ";\n"
                + Scripts.join(sources.resolve("engine/worker.js"), Map.of());
        return constant("WASM", Base64.getEncoder().encodeToString(packed.toByteArray()))
                + constant("WORKER", worker)
                + constant("STAGE_STYLES", Scripts.read(sources.resolve("player/stage.css")));
    }

    private static String constant(String name, String text) {
        // Every "<" is escaped, so that the text cannot close the script element that it is put in.
        return "export const " + name + " = \""
                + StringEscapeUtils.escapeJava(text).replace("<", "\\x3c") + "\";\n";
    }
}
