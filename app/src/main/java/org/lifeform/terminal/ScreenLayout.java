package org.lifeform.terminal;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.lifeform.pattern.Ages;
import org.lifeform.picture.Colouring;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.View;
import org.lifeform.terminal.FullScreen.Dimensions;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.LegendEntry;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Wording;

/** Lays out the terminal's screen: the board or the help, then a status line, then the keys or a notice. */
record ScreenLayout(Scene scene, View view, TerminalColours styles, Dimensions size) {
    static final int ROWS_UNDER_BOARD = 2;

    private static final Theme THEME = Theme.DARK;
    private static final String KEYS = "? help  q quit  space pause  n step  b back  [ ] speed  + - zoom  f fit";
    private static final List<String> HELP = List.of(
            "Keys",
            "",
            "  space    play or pause          arrows   pan (or h j k l)",
            "  n  .     step                   +  -     zoom in, out",
            "  b  ,     step back              f        fit",
            "  r        reset                  c        follow the live cells",
            "  ]  [     faster, slower         a        colour by age or by type",
            "  g        go to a generation     q        quit",
            "",
            "Press any key to go back to the board.");

    /** Returns every line of the screen. The last line shows the notice, or the list of keys if the notice is empty. */
    List<AttributedString> lines(boolean help, String notice) {
        Palette palette = new Palette(scene.rule(), THEME);
        List<AttributedString> board =
                help ? help(palette) : new CellGlyphs(scene.visible(), view, palette, styles).lines();
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < size.rows() - ROWS_UNDER_BOARD; row++) {
            lines.add(fitted(row < board.size() ? board.get(row) : AttributedString.EMPTY, plain()));
        }
        AttributedStyle bar = styles.hasColour() ? styles.style(THEME.background(), THEME.text()) : plain().inverse();
        lines.add(fitted(new AttributedString(" " + status(), bar), bar));
        AttributedStyle foot = notice.isEmpty() ? styles.style(THEME.muted(), THEME.background()) : plain().bold();
        lines.add(fitted(new AttributedString(" " + (notice.isEmpty() ? KEYS : notice), foot), foot));
        return lines.subList(0, Math.min(lines.size(), size.rows()));
    }

    private AttributedStyle plain() {
        return styles.style(THEME.text(), THEME.background());
    }

    private AttributedString fitted(AttributedString line, AttributedStyle padding) {
        AttributedString cut = line.columnLength() > size.columns() ? line.columnSubSequence(0, size.columns()) : line;
        return new AttributedStringBuilder()
                .append(cut)
                .append(" ".repeat(Math.max(0, size.columns() - cut.columnLength())), padding)
                .toAttributedString();
    }

    /** Returns the status line. Its items are added in order of usefulness, leaving out those that do not fit. */
    private String status() {
        Scene.Motion motion = scene.motion();
        List<String> parts = new ArrayList<>(List.of(
                "Population " + Figures.of(scene.sample().population()),
                motion.goal() != null
                        ? "going to " + Figures.of(motion.goal())
                        : motion.playing() ? "playing" : "paused",
                motion.speed().toString(),
                "zoom " + view.scale()));
        if (motion.following()) {
            parts.add("following");
        }
        parts.addAll(List.of(
                Wording.name(scene.rule()),
                scene.board().toString(),
                SafeText.line(scene.start().name())));
        StringBuilder status = new StringBuilder("Generation " + Figures.of(scene.generation()));
        for (String part : parts) {
            if (!part.isEmpty() && status.length() + part.length() + 4 <= size.columns()) {
                status.append(" | ").append(part);
            }
        }
        return status.toString();
    }

    private List<AttributedString> help(Palette palette) {
        List<AttributedString> lines = new ArrayList<>(List.of(AttributedString.EMPTY));
        HELP.forEach(line -> lines.add(new AttributedString(" " + line, plain())));
        lines.add(AttributedString.EMPTY);
        if (!styles.hasColour()) {
            return lines;
        }
        if (scene.visible().colouring() == Colouring.AGE) {
            AttributedStringBuilder ages = new AttributedStringBuilder().append("   newborn ", plain());
            for (int age = 0; age <= Ages.OLDEST; age++) {
                ages.append("██", styles.style(palette.ofAge(age), THEME.background()));
            }
            lines.add(ages.append(" " + Ages.OLDEST + " or more generations", plain())
                    .toAttributedString());
            return lines;
        }
        for (LegendEntry key : LegendEntry.all(scene.rule())) {
            lines.add(new AttributedStringBuilder()
                    .append("   ██ ", styles.style(palette.ofState(key.state()), THEME.background()))
                    .append(key.name(), plain())
                    .toAttributedString());
        }
        return lines;
    }
}
