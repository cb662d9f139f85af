package org.lifeform.window.file;

import java.io.IOException;
import java.io.Reader;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.LifeException;
import org.lifeform.io.AtomicFile;

/** The folder that holds the window's settings, recent files and backups. Only its owner can read it. */
public record StateFolder(Path root) {
    /** The name of the system property that overrides the location of the state folder. */
    public static final String PROPERTY = "lifeform.state";

    private static final String RECENT = "recent";
    private static final int MOST_RECENT = 10;

    public static StateFolder ofUser() {
        Path states = Stream.of("XDG_STATE_HOME", "LOCALAPPDATA")
                .map(System::getenv)
                .filter(StringUtils::isNotBlank)
                .findFirst()
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".local", "state"));
        return new StateFolder(
                Path.of(System.getProperty(PROPERTY, states.resolve("lifeform").toString())));
    }

    Path resolve(String name) {
        return root.resolve(name);
    }

    /** Creates the state folder if necessary, and a folder within it. */
    Path create(String name) throws IOException {
        keepPrivate(Files.createDirectories(root), "rwx------");
        return Files.createDirectories(root.resolve(name));
    }

    /** Writes a text file whole or not at all, and makes it readable only by its owner. */
    static void write(Path file, String text) throws IOException {
        AtomicFile.write(file, text);
        keepPrivate(file, "rw-------");
    }

    static void keepPrivate(Path path, String permissions) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (view != null) {
            view.setPermissions(PosixFilePermissions.fromString(permissions));
        }
    }

    /** Returns the paths stored in the file named {@code list}, or none if that file cannot be read. */
    public List<Path> paths(String list) {
        try {
            return Files.readAllLines(root.resolve(list)).stream()
                    .map(line -> Path.of(URI.create(line)))
                    .toList();
        } catch (IOException | IllegalArgumentException | FileSystemNotFoundException unreadable) {
            return List.of();
        }
    }

    List<Path> recent() {
        return paths(RECENT);
    }

    public void rememberRecent(Path file) {
        remember(RECENT, file.toAbsolutePath().normalize(), MOST_RECENT);
    }

    /** Puts a path first in a stored list, and cuts the list down to {@code most} paths. */
    public void remember(String list, Path path, int most) {
        String lines = Stream.concat(Stream.of(path), paths(list).stream())
                .distinct()
                .limit(most)
                .map(each -> each.toUri() + "\n")
                .collect(Collectors.joining());
        writeIfPossible(list, lines);
    }

    /** Returns the settings in a file, or none if it cannot be read. */
    public Properties readProperties(String name) {
        Properties properties = new Properties();
        try (Reader in = Files.newBufferedReader(root.resolve(name))) {
            properties.load(in);
        } catch (IOException | IllegalArgumentException unreadable) {
            properties.clear();
        }
        return properties;
    }

    /** Stores settings whose names and values are plain words or numbers. */
    public void writeProperties(String name, Properties properties) {
        writeIfPossible(
                name,
                properties.entrySet().stream()
                        .map(entry -> entry + "\n")
                        .sorted()
                        .collect(Collectors.joining()));
    }

    private void writeIfPossible(String name, String text) {
        try {
            write(create("").resolve(name), text);
        } catch (IOException | LifeException unwritable) {
            // A failure to save settings or recent files is not worth an error message, so it is ignored.
        }
    }
}
