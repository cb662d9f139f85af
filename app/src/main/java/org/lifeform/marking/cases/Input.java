package org.lifeform.marking.cases;

import java.io.File;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.PatternLoader;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/**
 * What a student's program was run on, read as the real program would read it.
 *
 * @param source a file or a bundled name
 * @param isBundled whether it is a bundled name even if there is such a file
 * @param size the board, unless the file's own is meant
 * @param cell the cell type, unless the file's own is meant
 * @param types cell types beyond the built-in ones
 */
public record Input(
        String source,
        boolean isBundled,
        @Nullable Board size,
        @Nullable String cell,
        List<CellType> types) {
    public Exercise exercise(
            Assignment assignment, BigInteger generations, Exercise.Course course, Consumer<String> warnings) {
        boolean isText = assignment == Assignment.TEXT;
        PatternLoader loader = new PatternLoader(warnings).types(types).size(size);
        Pattern start = !isText && size != null && !isBundled
                ? PatternLoader.openClassic(source, size.width(), size.height(), warnings)
                : open(isText ? loader.cell(cell) : loader.rule(Rule.LIFE).edges(Edges.DEAD));
        if (!start.board().isBounded()) {
            throw new LifeException(SafeText.line(source) + " does not give the board's size: add --size WIDTHxHEIGHT");
        }
        File file = new File(source);
        boolean canReadAgain = file.isFile() || (!file.exists() && !source.equals("-"));
        Pattern listed = canReadAgain
                ? open(new PatternLoader(unused -> {}).types(types)).withRule(start.rule())
                : start;
        return new Exercise(assignment, start, listed, generations, course);
    }

    private Pattern open(PatternLoader loader) {
        return isBundled ? loader.bundled(source) : loader.open(source);
    }

    /** Says which input this is, so that nobody hunts for a mistake in a program that was given another. */
    public String describe(Exercise exercise) {
        String what = source.equals("-")
                ? "standard input"
                : (new File(source).exists() && !new File(source).isDirectory() ? "the file " : "the built-in pattern ")
                        + SafeText.line(source);
        int population = exercise.boards.get(0).population();
        return what + " (" + population + " live " + exercise.rule().typeName(0)
                + (population == 1 ? " cell" : " cells")
                + " on a board " + exercise.width() + " wide and " + exercise.height() + " high), run as "
                + exercise.assignment + " to generation " + exercise.generation(exercise.generations);
    }
}
