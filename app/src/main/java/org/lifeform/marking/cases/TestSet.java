package org.lifeform.marking.cases;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A folder of test cases. Its {@code commands.txt} has a line for each case, and beside that lie each case's input and
 * right output. Marks are worked out from the lines; the saved outputs are for people to read.
 */
public record TestSet(Path folder, List<Case> cases) {
    public static final String COMMANDS = "commands.txt";

    /** The set's copy of the teacher's exercise file. */
    static final String EXERCISE = "exercise.toml";

    /** The teacher's own cell types, if the set uses any. */
    static final String TYPES = "types.toml";

    /** How the name of a case's input ends, in a set for a teacher's own exercise. */
    static final String INPUT_ENDING = ".in";

    /**
     * Reads a set, in which a teacher may have added or deleted lines.
     *
     * @param symbols symbols to use in place of the set's own, or null
     * @param boardsOnly whether to mark only the cells, even if the exercise states a layout
     */
    public static TestSet read(Path folder, @Nullable String symbols, boolean boardsOnly, Consumer<String> warnings) {
        return new TestSet(folder, new SetReader(folder, symbols, boardsOnly).read(warnings));
    }
}
