package org.lifeform.shell;

import java.util.List;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.script.Life;

/** Provides the imports and the variable {@code selection} that the interactive shell and scripts start with. */
public final class ShellSetup {
    /** The packages that scripts import. JShell's defaults are not used, as java.util.regex has a Pattern class too. */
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

    /** The pattern being passed to or from a user's script. It is static because a script can reach nothing else. */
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
