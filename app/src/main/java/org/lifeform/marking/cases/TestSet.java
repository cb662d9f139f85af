package org.lifeform.marking.cases;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A folder of test cases. The file {@code commands.txt} has a line for each case, and other files hold each case's
 * input and right output. Marking works out the right output from the line; the saved outputs are only for people to
 * read.
 */
public record TestSet(Path folder, List<Case> cases) {
    public static final String COMMANDS = "commands.txt";

    /** The name of the test set's copy of the teacher's exercise file. */
    static final String EXERCISE = "exercise.toml";

    /** The name of the file that holds the teacher's own cell types, if the test set uses any. */
    static final String TYPES = "types.toml";

    /** The extension of the cases' input files, in a test set for a teacher's own exercise. */
    static final String INPUT_ENDING = ".in";

    /**
     * Reads a test set. The teacher may have added or deleted lines in its {@code commands.txt}.
     *
     * @param symbols symbols to use in place of the set's own, or null
     * @param boardsOnly whether to mark only the cells, even if the exercise states a layout
     */
    public static TestSet read(Path folder, @Nullable String symbols, boolean boardsOnly, Consumer<String> warnings) {
        return new TestSet(folder, new SetReader(folder, symbols, boardsOnly).read(warnings));
    }
}
