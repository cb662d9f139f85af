package org.lifeform.marking.cases;

import java.util.Map;
import org.lifeform.marking.exercise.Placeholders;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.text.Figures;

/**
 * One test of a {@link TestSet}: a problem, and the arguments and files through which a program is given it.
 *
 * @param outputName the name of the file in which the case's output is saved
 * @param line the case's line in {@code commands.txt}
 * @param arguments what is added to the command that runs a program
 * @param inputName the name of the file that holds the input
 * @param files the input and any file of cell types, by name, which are put in the program's folder
 */
public record Case(
        String outputName,
        String line,
        String arguments,
        String inputName,
        Map<String, byte[]> files,
        Problem problem) {
    /** The command that runs this case: its placeholders are filled in, or if it has none, the arguments are added. */
    public String command(String run) {
        return Placeholders.occurIn(run)
                ? new Placeholders(problem, inputName).command(run)
                : (run.strip() + " " + arguments).strip();
    }

    /** What feedback calls the case: its command line, or in a teacher's own exercise its name and size. */
    public String title() {
        return problem.exercise.isOwn()
                ? outputName.replace(".out", "") + " (" + Figures.counted(problem.height(), "row") + ", "
                        + Figures.counted(problem.width(), "column") + ", "
                        + Figures.counted(problem.generations, "generation") + ")"
                : line;
    }

    public byte[] input() {
        return files.getOrDefault(inputName, new byte[0]);
    }
}
