package org.lifeform.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lifeform.page.WebPages;

/** Tells {@code life.cmd} whether a checkout needs building, since a Windows script cannot compare the dates of files. */
final class JarIsCurrent {
    private JarIsCurrent() {}

    /**
     * Exits with status 1 if any source file is newer than the jar. The first argument is the checkout's folder. If
     * there is a second argument, it also exits with 1 if the jar's web page is missing or out of date.
     */
    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]);
        long built = root.resolve("app/target/lifeform.jar").toFile().lastModified();
        List<String> sources =
                new ArrayList<>(List.of("pom.xml", "core/pom.xml", "app/pom.xml", "core/src/main", "app/src/main"));
        if (arguments.length > 1) {
            if (WebPages.reportScript().isEmpty()) {
                System.exit(1);
            }
            sources.addAll(List.of("web/pom.xml", "web/src/main"));
        }
        for (String source : sources) {
            try (Stream<Path> files = Files.walk(root.resolve(source))) {
                if (files.anyMatch(file -> file.toFile().lastModified() > built)) {
                    System.exit(1);
                }
            }
        }
    }
}
