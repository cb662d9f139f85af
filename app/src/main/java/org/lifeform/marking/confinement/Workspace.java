package org.lifeform.marking.confinement;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The place where one student's program is built and run. An {@code IOException} from a workspace always means that
 * Lifeform or the teacher's machine failed, and never that the student's program did.
 */
public interface Workspace extends AutoCloseable {
    /** Runs the build command, and keeps the files that it makes. All its output is returned as error text. */
    ShellRun build(String command, RunLimits limits) throws IOException;

    /**
     * Runs a command in a fresh copy of the built program, which is thrown away afterwards.
     *
     * @param files files to add to the copy, by name
     * @param input which of those files is the command's standard input, or null for none
     */
    ShellRun run(String command, Map<String, byte[]> files, @Nullable String input, RunLimits limits)
            throws IOException;

    @Override
    default void close() {}
}
