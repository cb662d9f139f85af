package org.lifeform.marking.cases;

import java.io.File;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.PatternLoader;
import org.lifeform.marking.exercise.Assignment;
import org.lifeform.marking.exercise.Exercise;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * Says where to read the starting cells of a student's test from.
 *
 * @param source a file, or the name of a bundled pattern
 * @param isBundled whether the bundled pattern is meant even if a file has the same name
 * @param size the board, or null for the one that the file gives
 * @param cell the cell type, or null for the one that the file gives
 * @param types cell types beyond the built-in ones
 */
public record Input(
        String source,
        boolean isBundled,
        @Nullable Board size,
        @Nullable String cell,
        List<CellType> types) {
    /** Reads the starting cells, and works out the output that a right program prints. */
    public Problem problem(Exercise exercise, BigInteger generations, Consumer<String> warnings) {
        PatternLoader loader = new PatternLoader(warnings).types(types).size(size);
        Pattern start = open(
                exercise.name().equals(Assignment.TEXT.toString())
                        ? loader.cell(cell)
                        : loader.rule(exercise.rules().get(0)).edges(exercise.edges()));
        if (!start.board().isBounded()) {
            throw new LifeException(SafeText.line(source) + " does not give the board's size: add --size WIDTHxHEIGHT");
        }
        File file = new File(source);
        boolean canReadAgain = file.isFile() || (!file.exists() && !source.equals("-"));
        Pattern listed = canReadAgain && !exercise.isOwn()
                ? open(new PatternLoader(unused -> {}).types(types)).withRule(start.rule())
                : start;
        return new Problem(exercise, start, listed, generations);
    }

    private Pattern open(PatternLoader loader) {
        return isBundled ? loader.bundled(source) : loader.open(source);
    }

    /** Describes the input in words, so that students can notice if they ran their program on a different one. */
    public String describe(Problem problem) {
        String what = source.equals("-")
                ? "standard input"
                : (new File(source).exists() && !new File(source).isDirectory() ? "the file " : "the built-in pattern ")
                        + SafeText.line(source);
        int population = problem.boards.get(0).population();
        return what + " ("
                + Figures.counted(population, "live " + problem.rule().typeName(0) + " cell")
                + " on a board " + problem.width() + " wide and " + problem.height() + " high), run as "
                + problem.exercise.name() + " to generation " + problem.generation(problem.generations);
    }
}
