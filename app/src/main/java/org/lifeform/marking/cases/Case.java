package org.lifeform.marking.cases;

import java.util.Map;
import org.lifeform.marking.exercise.Placeholders;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.text.Figures;

/**
 * One test in a {@link TestSet}: a starting board, and the arguments and files that give it to a program.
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
    /** Returns the --run command for this case, with its placeholders filled in or else the arguments appended. */
    public String command(String run) {
        return Placeholders.occurIn(run)
                ? new Placeholders(problem, inputName).command(run)
                : (run.strip() + " " + arguments).strip();
    }

    /** Returns the case's title in feedback: its command line, or for a teacher's own exercise, its name and size. */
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
