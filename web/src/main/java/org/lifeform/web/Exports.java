package org.lifeform.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lifeform.analysis.Identifier;
import org.lifeform.format.Patterns;
import org.lifeform.page.WebPages;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.GridLines;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.View;
import org.lifeform.picture.paint.VisibleCells;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.soup.Symmetry;
import org.lifeform.viewer.Camera;
import org.lifeform.viewer.Wording;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;
import org.teavm.jso.JSObject;

/**
 * What the WebAssembly module offers to the worker's script: the classes listed here, and the functions below, which need no
 * open pattern. TeaVM compiles all that can be reached from them.
 */
@JSExportClasses({Session.class, Painter.class, Pencil.class, Workshop.class, Texts.class})
public final class Exports {
    private static final List<Integer> THUMBNAIL_CELL_SIZES = List.of(1, 2, 3, 4, 5, 6, 8, 10);

    private Exports() {}

    /** Turns the message of an exception into a sentence for the user. */
    @JSExport
    public static String sentence(String message) {
        return Wording.sentence(message);
    }

    /** Lists the bundled patterns. Of those that share a title, only the last is listed. */
    @JSExport
    public static JSObject bundled() {
        Map<String, String> names = new LinkedHashMap<>();
        Patterns.bundledNames().forEach(name -> names.put(Patterns.bundled(name).name(), name));
        return Fields.array(List.copyOf(names.values()), name -> {
            Pattern pattern = Patterns.bundled(name);
            return new Fields()
                    .with("name", name)
                    .with("title", Texts.title(pattern))
                    .with("about", String.join(" ", pattern.comments()))
                    .build();
        });
    }

    /** Paints a whole pattern in a square of {@code side} pixels. */
    @JSExport
    public static JSObject thumbnail(String text, int side, boolean dark) {
        Pattern pattern = PatternReading.read(text);
        View view = Camera.of(THUMBNAIL_CELL_SIZES)
                .resized(side, side)
                .fitted(pattern.occupiedBounds().orElse(Bounds.of(0, 0, 1, 1)), side)
                .view();
        VisibleCells cells = new VisibleCells(pattern.read(view.viewport()), Board.PLANE, null);
        Palette palette = new Palette(pattern.rule(), dark ? Theme.DARK : Theme.LIGHT);
        return new Bitmaps().paint(cells, view, palette, GridLines.EVEN).build();
    }

    /** Says what a pattern does, as {@code life identify} would. */
    @JSExport
    public static String identify(String text) {
        return Identifier.identify(PatternReading.read(text)).report();
    }

    /** Returns the text of one random soup from a soup search, under the rule of the pattern in {@code ruleFile}. */
    @JSExport
    public static String soup(String ruleFile, String symmetry, String root, String number) {
        SoupRecipe recipe =
                new SoupRecipe(PatternReading.read(ruleFile).rule(), new Symmetry(symmetry), root, List.of());
        return WebPages.text(recipe.soup(Long.parseLong(number)).withName("Soup " + number));
    }

    /** Returns the cells of an apgcode or a pattern's text, under the rule of the pattern in {@code ruleFile}. */
    @JSExport
    public static String underRule(String ruleFile, String cells) {
        return WebPages.text(PatternReading.read(cells)
                .withRule(PatternReading.read(ruleFile).rule()));
    }
}
