package org.lifeform.marking.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.CommandWords;
import org.lifeform.marking.cases.Case;

/**
 * How every student's program is built and run.
 *
 * @param build the command that builds it, or "" for none
 * @param run the command that runs it, to which {@link Case#command} adds a case's arguments
 * @param harness a folder of the teacher's files that are added to each student's work, or null
 * @param timeout the time allowed for each run
 */
public record Recipe(String build, String run, @Nullable Path harness, Duration timeout) {
    private static final Duration LEAST_BUILD_TIME = Duration.ofMinutes(2);

    Duration buildTimeout() {
        return Collections.max(List.of(timeout, LEAST_BUILD_TIME));
    }

    public CommandWords words() {
        return CommandWords.of(build, run);
    }
}
