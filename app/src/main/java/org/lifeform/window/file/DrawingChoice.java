package org.lifeform.window.file;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lifeform.text.Figures;
import org.lifeform.viewer.Document;
import org.lifeform.viewer.history.Drawing;
import org.lifeform.window.dialog.Questions;

/** Asks which drawings to save when the user has edited a tab at several generations, since a file holds only one. */
final class DrawingChoice {
    private final Document.Draft draft;

    /** Every edited generation that saving could lose. The first is the one to be written to the tab's own file. */
    private final List<Drawing> atStake;

    /** Finds the edited generations to ask about. {@code overwrites} is true if the tab's file will be replaced. */
    DrawingChoice(Document.Draft draft, boolean overwrites) {
        this.draft = draft;
        List<Drawing> unsaved = draft.unsaved();
        Drawing main = unsaved.isEmpty() || unsaved.contains(draft.current())
                ? draft.current()
                : unsaved.get(unsaved.size() - 1);
        Stream<Drawing> others = Stream.concat(Stream.ofNullable(overwrites ? draft.inFile() : null), unsaved.stream())
                .filter(other ->
                        !other.equals(main) && other.pattern().occupiedCount().signum() > 0);
        this.atStake = Stream.concat(Stream.of(main), others).toList();
    }

    /** Returns the drawings to save, or none if the user cancels. The first goes into the tab's own file. */
    List<Drawing> ask(Questions questions) {
        if (atStake.size() == 1) {
            return atStake;
        }
        Drawing main = atStake.get(0);
        Map<String, List<Drawing>> answers = new LinkedHashMap<>();
        answers.put(atStake.size() == 2 ? Questions.KEEP_BOTH : "Keep All " + atStake.size(), atStake);
        answers.put(only(main), List.of(main));
        Drawing first = atStake.get(1);
        if (!first.equals(draft.inFile())) {
            answers.putIfAbsent(only(first), List.of(first));
        }
        answers.put(Questions.CANCEL, List.of());
        String others = atStake.size() == 2
                ? describe(first) + " in a new file beside it"
                : "the other " + (atStake.size() - 1) + " drawings in new files beside it";
        String question = "You changed cells after playing, and a file holds only one generation. "
                + answers.keySet().iterator().next() + " saves " + describe(main) + " in the file, and " + others + ".";
        return answers.getOrDefault(
                questions.choose("What to Keep", question, answers.keySet().toArray(String[]::new)), List.of());
    }

    private String only(Drawing drawing) {
        return "Keep Only " + (draft.unsaved().contains(drawing) ? "My Edits in " : "") + "Generation "
                + Figures.of(drawing.generation());
    }

    private String describe(Drawing drawing) {
        String generation = "generation " + Figures.of(drawing.generation());
        return drawing.equals(draft.inFile())
                ? "what the file holds now (" + generation + ")"
                : (draft.unsaved().contains(drawing) ? "your edits in " : "") + generation;
    }
}
