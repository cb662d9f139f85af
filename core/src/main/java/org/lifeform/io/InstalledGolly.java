package org.lifeform.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where Golly keeps its files, if it is installed. */
public final class InstalledGolly {
    private InstalledGolly() {}

    /** The folders of a name, such as Rules or Patterns, that exist: the user's own first, then those that came with Golly. */
    public static List<Path> folders(String name) {
        Path home = Path.of(System.getProperty("user.home"));
        return Stream.of(
                        home.resolve(".golly"),
                        home.resolve("Library/Application Support/Golly"),
                        home.resolve("AppData/Roaming/Golly"),
                        Path.of("/usr/local/share/golly"),
                        Path.of("/usr/share/golly"),
                        Path.of("/Applications/Golly"))
                .map(golly -> golly.resolve(name))
                .filter(Files::isDirectory)
                .toList();
    }
}
