package org.lifeform.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Tells {@code life.cmd} whether a checkout needs building, since a Windows script cannot compare the dates of files. */
final class JarIsCurrent {
    private JarIsCurrent() {}

    /** Exits with status 1 if a source in the checkout that the argument names is newer than the jar. */
    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]);
        long built = root.resolve("app/target/lifeform.jar").toFile().lastModified();
        for (String source : List.of("pom.xml", "core/pom.xml", "app/pom.xml", "core/src/main", "app/src/main")) {
            try (Stream<Path> files = Files.walk(root.resolve(source))) {
                if (files.anyMatch(file -> file.toFile().lastModified() > built)) {
                    System.exit(1);
                }
            }
        }
    }
}
