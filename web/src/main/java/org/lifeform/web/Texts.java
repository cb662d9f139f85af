package org.lifeform.web;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.page.WebPages;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.history.Timeline;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** Writes the web page's open pattern, or an empty board or a random soup under its rule, as the text of a file. */
public final class Texts {
    /** The size of a random soup when the open pattern's board is endless. */
    private static final Board SOUP_BOARD = Board.withDeadEdges(64, 64);

    private static final double SOUP_DENSITY = 0.35;

    private final Session session;

    @JSExport
    public Texts(Session session) {
        this.session = session;
    }

    static String title(Pattern pattern) {
        return pattern.name().isBlank() ? "Untitled" : SafeText.line(pattern.name());
    }

    /**
     * Returns the drawing or the present generation in a format, with a warning for each thing that the format cannot hold.
     *
     * @param format the name of a format, or "" for one that holds everything
     */
    @JSExport
    public JSObject text(String format, boolean ofDrawing) {
        Timeline timeline = session.current().timeline();
        Pattern pattern = ofDrawing ? timeline.drawing().pattern() : timeline.snapshot();
        List<String> warnings = new ArrayList<>();
        String text = format.isEmpty()
                ? WebPages.text(pattern)
                : Patterns.toText(pattern, Format.named(format), warning -> warnings.add(Wording.sentence(warning)));
        return new Fields().with("text", text).with("warnings", warnings).build();
    }

    /** Returns the cells as they were last opened or edited. */
    @JSExport
    public JSObject drawing() {
        Timeline timeline = session.current().timeline();
        Pattern pattern = timeline.drawing().pattern();
        return new Fields()
                .with("title", title(pattern))
                .with("text", WebPages.text(pattern))
                .with("generation", pattern.generation().toString())
                .with("isLater", pattern.generation().compareTo(timeline.start().generation()) > 0)
                .build();
    }

    @JSExport
    public String emptyBoard() {
        Pattern old = session.current().timeline().start();
        return WebPages.text(Pattern.builder(old.rule()).build().withBoard(old.board()));
    }

    @JSExport
    public String randomSoup(int seed) {
        Pattern old = session.current().timeline().start();
        Board board = old.board();
        Pattern soup = Pattern.random(old.rule(), board.isBounded() ? board : SOUP_BOARD, SOUP_DENSITY, seed);
        return WebPages.text(soup.withBoard(board).withName("Random soup"));
    }
}
