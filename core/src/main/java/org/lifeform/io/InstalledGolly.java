package org.lifeform.io;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the folders of Golly, if it is installed. Each method takes a folder's name, such as Rules or Patterns. */
public final class InstalledGolly {
    /** The folders, under the home folder, in which Golly keeps its user's own files on Linux, macOS and Windows. */
    private static final List<String> USER_DATA =
            List.of(".golly", "Library/Application Support/Golly", "AppData/Roaming/Golly");

    /** The places where Golly may be installed on Linux and macOS. A relative path starts at the home folder. */
    private static final List<String> ON_UNIX =
            List.of("Applications", "/Applications", "/usr/local/share", "/usr/share");

    /** The places where Windows users are likely to have unpacked Golly, which has no installer for Windows. */
    private static final List<String> ON_WINDOWS = List.of(
            "",
            "Desktop",
            "Documents",
            "Downloads",
            "AppData/Local/Programs",
            "/Program Files",
            "/Program Files (x86)",
            "/");

    private InstalledGolly() {}

    /** Returns Golly's folders with this name: first the user's own, and then those that came with Golly. */
    public static List<Path> folders(String name) {
        return Stream.concat(usersFolders(name).stream(), suppliedFolders(name).stream())
                .toList();
    }

    /** Returns the folders with this name in which Golly keeps the user's own files. */
    public static List<Path> usersFolders(String name) {
        return existing(USER_DATA.stream().map(home()::resolve), name);
    }

    /** Returns the folders with this name that came with Golly. Of versions side by side, the newest is first. */
    public static List<Path> suppliedFolders(String name) {
        Stream<Path> installed = (File.separatorChar == '\\' ? ON_WINDOWS : ON_UNIX)
                .stream().map(home()::resolve).flatMap(InstalledGolly::gollysIn);
        // Windows unpacks a zip into a folder of the zip's own name, so the real folder may be one level down.
        return existing(installed.flatMap(golly -> Stream.concat(Stream.of(golly), gollysIn(golly))), name);
    }

    private static Stream<Path> gollysIn(Path place) {
        File[] found = place.toFile().listFiles((folder, name) -> name.matches("(?i)golly([-_ ]?\\d.*)?"));
        return found == null
                ? Stream.empty()
                : Stream.of(found).map(File::toPath).sorted(Comparator.reverseOrder());
    }

    private static List<Path> existing(Stream<Path> parents, String name) {
        return parents.map(parent -> parent.resolve(name))
                .filter(Files::isDirectory)
                .toList();
    }

    private static Path home() {
        return Path.of(System.getProperty("user.home"));
    }
}
