package org.lifeform.viewer.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.lifeform.pattern.Pattern;

/**
 * The drawings of one tab, each of which holds the cells as the user opened or edited them in one generation. There are
 * several after edits in several generations, because an earlier drawing cannot be worked out from a later one.
 *
 * @param all the drawings in the order in which they were made
 * @param current the drawing from which the generation on the screen has evolved
 */
record Drawings(List<Drawing> all, Drawing current) {
    /** Returns a newly opened tab's only drawing, which needs no saving because the user did not make it. */
    static Drawings of(Pattern opened) {
        Drawing first = new Drawing(opened, true);
        return new Drawings(List.of(first), first);
    }

    /** Returns the drawings that must not be dropped without asking the user, including the one in the tab's file. */
    List<Drawing> worthKeeping() {
        return all.stream().filter(drawing -> !drawing.expendable).toList();
    }

    /** Adds the result of an edit. It replaces the current drawing if both are of the same generation. */
    Drawings afterEdit(Pattern edited) {
        List<Drawing> kept = new ArrayList<>(worthKeeping());
        if (current.generation().equals(edited.generation())) {
            kept.remove(current);
        }
        return adding(kept, new Drawing(edited, false));
    }

    /** Returns these drawings with a new current drawing added, even if another has the same generation. */
    Drawings with(Pattern another) {
        return adding(worthKeeping(), new Drawing(another, false));
    }

    /** Makes an earlier pattern the current drawing. The later drawings are still kept. */
    @SuppressWarnings("ReferenceEquality") // A checkpoint and its drawing share one pattern object.
    Drawings backAt(Pattern earlier) {
        return all.stream()
                .filter(drawing -> drawing.pattern() == earlier)
                .findAny()
                .map(drawing -> new Drawings(all, drawing))
                .orElseGet(() -> adding(worthKeeping(), new Drawing(earlier, true)));
    }

    /** Applies a change of rule, board or comments to every drawing. */
    Drawings changed(UnaryOperator<Pattern> change) {
        List<Drawing> changed = all.stream()
                .map(drawing -> new Drawing(change.apply(drawing.pattern()), drawing.expendable))
                .toList();
        return new Drawings(changed, changed.get(all.indexOf(current)));
    }

    private static Drawings adding(List<Drawing> kept, Drawing latest) {
        return new Drawings(Stream.concat(kept.stream(), Stream.of(latest)).toList(), latest);
    }
}
