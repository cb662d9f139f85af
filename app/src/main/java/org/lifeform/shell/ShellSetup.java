package org.lifeform.shell;

import java.util.List;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.script.Life;

/** What the interactive shell and scripts both start with. */
public final class ShellSetup {
    /** JShell's usual imports are not used, because they bring in a second class named Pattern. */
    static final List<String> PACKAGES = List.of(
            "java.io",
            "java.math",
            "java.nio.file",
            "java.util",
            "java.util.function",
            "java.util.stream",
            "org.lifeform",
            "org.lifeform.analysis",
            "org.lifeform.engine",
            "org.lifeform.format",
            "org.lifeform.game",
            "org.lifeform.pattern",
            "org.lifeform.picture",
            "org.lifeform.rule",
            "org.lifeform.search",
            "org.lifeform.soup");

    /** The pattern that is being passed to or from the user's code, which can reach only static members of this program. */
    private static volatile Pattern passed = Pattern.builder(Rule.LIFE).build();

    private ShellSetup() {}

    /** Returns the lines that import the library, and declare the variable {@code selection} with the given value. */
    static List<String> lines(Pattern selection) {
        pass(selection);
        return Stream.concat(
                        PACKAGES.stream().map(name -> "import " + name + ".*;"),
                        Stream.of(
                                "import static " + Life.class.getName() + ".*;",
                                "Pattern selection = " + ShellSetup.class.getName() + ".passed();"))
                .toList();
    }

    public static void pass(Pattern pattern) {
        passed = pattern;
    }

    public static Pattern passed() {
        return passed;
    }

    static String classPath() {
        return System.getProperty("java.class.path");
    }

    /** Throws a {@link LifeException} if this Java is a runtime without the JDK's tools. */
    public static void requireJshell() {
        if (ModuleLayer.boot().findModule("jdk.jshell").isEmpty()) {
            throw new LifeException("scripts need JShell, which this Java lacks: install a full JDK");
        }
    }
}
