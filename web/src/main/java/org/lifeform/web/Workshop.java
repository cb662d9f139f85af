package org.lifeform.web;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.format.Patterns;
import org.lifeform.format.TypeFiles;
import org.lifeform.page.ViewerScript;
import org.lifeform.page.WebPages;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.Palette;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.TypeInWords;
import org.lifeform.text.Numbers;
import org.lifeform.viewer.LegendEntry;
import org.lifeform.viewer.TypeForm;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.edit.Edits;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** Describes and changes the rule and the board of the web page's open pattern, and makes new cell types. */
public final class Workshop {
    private final Session session;

    @JSExport
    public Workshop(Session session) {
        this.session = session;
    }

    private Pattern start() {
        return session.current().timeline().start();
    }

    /** Returns what the panels show of the pattern, its rule and its board. */
    @JSExport
    public JSObject describe(boolean dark) {
        Pattern pattern = start();
        Rule rule = pattern.rule();
        Board board = pattern.board();
        List<String> comments = new ArrayList<>(ViewerScript.withoutCommands(pattern.comments()));
        if (!pattern.author().isEmpty()) {
            comments.add(0, "By " + pattern.author());
        }
        Palette palette = new Palette(rule, dark ? Theme.DARK : Theme.LIGHT);
        int chosen = session.current().pencilState();
        JSObject states = Fields.array(
                LegendEntry.all(rule),
                entry -> new Fields()
                        .with("name", entry.name())
                        .with("state", entry.state())
                        .with("colour", palette.ofState(entry.state()))
                        .with("chosen", entry.state() == chosen)
                        .build());
        return new Fields()
                .with("title", Texts.title(pattern))
                .with("comments", comments)
                .with("rule", Wording.name(rule))
                .with("notation", Patterns.ruleName(rule))
                .with("isConway", rule.behavesAs(Rule.LIFE))
                .with("words", words(rule))
                .with("types", typeNames())
                .object("states", states)
                .with("size", board.isBounded() ? board.width() + "x" + board.height() : "")
                .with("edges", board.edges() == Edges.DEAD ? "dead" : "wrap")
                .build();
    }

    private static List<String> words(Rule rule) {
        return rule.types().isEmpty()
                ? List.of("Pick a cell with Why? to see what this rule does to it.")
                : TypeInWords.sentences(rule.types().get(0));
    }

    private List<String> typeNames() {
        return Stream.concat(CellType.builtIn().stream(), session.reading.ownTypes.stream())
                .map(CellType::name)
                .toList();
    }

    /** Changes the pattern's rule to a typed rule or cell type. A board after a colon replaces its board too. */
    @JSExport
    public void setRule(String text) {
        // The pattern's own rule is not parsed again, since it may be a table that exists only in the pattern's file.
        if (text.strip().equals(Patterns.ruleName(start().rule()))
                && start().rule().types().isEmpty()) {
            return;
        }
        Rule rule = session.reading.rule(text);
        Board board = PatternReading.boardOf(text);
        change(rule, board != null ? board : start().board());
    }

    /** Puts the cells on a board of a size such as 60x40, with "dead" or "wrap" edges, or on the plane if the size is blank. */
    @JSExport
    public void setBoard(String size, String edges) {
        Board board = Board.PLANE;
        if (!size.isBlank()) {
            Numbers.Size sides = Numbers.size(size);
            board = Board.of(sides.width(), sides.height(), edges.equals("wrap") ? Edges.WRAP : Edges.DEAD);
        }
        change(start().rule(), board);
    }

    private void change(Rule rule, Board board) {
        session.current()
                .simulation
                .edit(timeline -> timeline.change(pattern ->
                        (pattern.board().equals(board) ? pattern : Edits.onBoard(pattern, board)).withRule(rule)));
    }

    /** Remembers the cell types in a TOML file of types, and makes the first of them the pattern's rule. */
    @JSExport
    public void addTypes(String toml) {
        List<CellType> types = TypeFiles.parse(toml);
        if (types.isEmpty()) {
            throw new LifeException("the file defines no cell type");
        }
        session.reading.learnTypes(types);
        change(Rule.of(types.get(0), session.reading.ownTypes), start().board());
    }

    /** Returns the cell-type editor's form, filled in from the present type, and the shapes that it offers. */
    @JSExport
    public JSObject typeForm() {
        List<CellType> types = start().rule().types();
        TypeForm form = TypeForm.of(types.isEmpty() ? CellType.CONWAY : types.get(0));
        JSObject fields = new Fields()
                .with("name", form.name())
                .with("survives", form.survives())
                .with("born", form.born())
                .with("becomes", form.becomes())
                .with("range", form.range())
                .with("shape", form.shape())
                .with("symbols", form.symbols())
                .with("colour", form.colour())
                .build();
        return new Fields()
                .object("form", fields)
                .with("shapes", TypeForm.SHAPES)
                .build();
    }

    /** Returns a description in words of the cell type in the editor's form, and a random soup to try it on. */
    @JSExport
    public JSObject tryType(JSObject form) {
        Rule rule = ruleOf(form);
        return new Fields()
                .with("words", String.join(" ", words(rule)))
                .with("soup", WebPages.text(TypeForm.soup(rule)))
                .build();
    }

    /** Makes the cell type in the editor's form the pattern's rule, and returns a TOML file that defines it. */
    @JSExport
    public String useType(JSObject form) {
        Rule rule = ruleOf(form);
        session.reading.learnTypes(rule.types());
        change(rule, start().board());
        return TypeForm.toToml(rule);
    }

    private Rule ruleOf(JSObject form) {
        TypeForm typed = new TypeForm(
                Fields.text(form, "name"),
                Fields.text(form, "survives"),
                Fields.text(form, "born"),
                Fields.text(form, "becomes"),
                Fields.text(form, "range"),
                Fields.text(form, "shape"),
                Fields.text(form, "symbols"),
                Fields.text(form, "colour"));
        return typed.rule(session.reading.ownTypes);
    }
}
