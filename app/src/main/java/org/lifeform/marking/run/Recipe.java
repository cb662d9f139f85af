package org.lifeform.marking.run;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.lifeform.marking.cases.Case;

/**
 * How every student's program is built and run.
 *
 * @param build the command that builds it, or "" for none
 * @param run the command that runs it, as {@link Case#command} takes it
 * @param timeout for each run
 */
public record Recipe(String build, String run, Duration timeout) {
    private static final Duration LEAST_BUILD_TIME = Duration.ofMinutes(2);

    Duration buildTimeout() {
        return Collections.max(List.of(timeout, LEAST_BUILD_TIME));
    }

    /** Tells whether the commands expect a folder of this name, as {@code src/Life.java} and {@code cd src} do. */
    boolean namesFolder(String name) {
        String quoted = java.util.regex.Pattern.quote(name);
        return (build + "\n" + run)
                .matches("(?s)(.*[\\s'\"=:])?((\\./)?" + quoted + "/|(cd|find|-C|-cp) +" + quoted + "(?![\\w.-])).*");
    }
}
