package org.lifeform.shell;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import jdk.jshell.tool.JavaShellToolBuilder;
import org.lifeform.pattern.Pattern;

/** Starts the JDK's interactive JShell, with Lifeform's library already imported. */
public final class InteractiveShell {
    private InteractiveShell() {}

    /**
     * Runs the shell until the user leaves, and returns its exit status. The user's code runs in this Java process, not
     * in a second one, so that it gets the memory limit and the Vector API that the {@code life} script set up.
     */
    public static int run(Pattern selection) throws Exception {
        Path startup = Files.write(Files.createTempFile("lifeform-", ".jsh"), ShellSetup.lines(selection));
        startup.toFile().deleteOnExit();
        System.out.println(
                "Try: pattern(\"glider\").turned(1), after(pattern(\"acorn\"), 100) or identify(pattern(\"acorn\"))");
        System.out.flush();
        return JavaShellToolBuilder.builder()
                .persistence(new HashMap<>())
                .start("--execution", "local", "--class-path", ShellSetup.classPath(), "--startup", startup.toString());
    }
}
