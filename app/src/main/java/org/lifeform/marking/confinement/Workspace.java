package org.lifeform.marking.confinement;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The place where one student's program is built and run. An {@code IOException} from it always means that the marker
 * or its machine failed, never the program.
 */
public interface Workspace extends AutoCloseable {
    /** Runs a command in the program's folder, and keeps the files that it makes. All that it prints counts as errors. */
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
