package org.lifeform.shell;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import jdk.jshell.tool.JavaShellToolBuilder;
import org.lifeform.pattern.Pattern;

/** The JDK's own JShell tool, with the library imported. */
public final class InteractiveShell {
    private InteractiveShell() {}

    /**
     * Returns the exit status when the user leaves. Their code runs in this program and not in a second one, so it has the
     * memory and the vector kernel that the launcher has set up.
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
