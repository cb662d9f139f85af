package org.lifeform.marking.confinement;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;
import org.lifeform.marking.CommandWords;

/**
 * The compilers and interpreters that the teacher's commands need. A confined program must be able to read them even
 * where they are installed in the teacher's home folder, as pyenv, SDKMAN and rustup do.
 *
 * @param readable further files and folders that the teacher lets programs read
 */
public record Tools(CommandWords words, List<Path> readable) {
    /** The folders that hold the system's own programs, libraries and settings. */
    static final List<Path> SYSTEM = Stream.of(
                    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix", "/gnu")
            .map(Path::of)
            .toList();

    static final Path HOME = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")))
            .toAbsolutePath();

    /** The environment variables that a confined program keeps. Others are removed, as they may hold passwords. */
    private static final String KEPT_VARIABLES =
            "PATH|CLASSPATH|LD_LIBRARY_PATH|VIRTUAL_ENV|CONDA_PREFIX|GOROOT|NODE_PATH|PYTHON[A-Z]+"
                    + "|(?!XDG)\\w+_(HOME|ROOT|VERSION|TOOLCHAIN)|ASDF_\\w*DIR|(JAVA_TOOL|JDK_JAVA)_OPTIONS";

    /** Finds a program on the PATH, as a shell would. */
    static Optional<Path> find(String tool) {
        List<String> endings = SystemUtils.IS_OS_WINDOWS ? List.of("", ".exe", ".bat", ".cmd", ".com") : List.of("");
        return searchPath().stream()
                .flatMap(folder -> endings.stream().map(ending -> folder.resolve(tool + ending)))
                .filter(file -> Files.isExecutable(file) && !Files.isDirectory(file))
                .findFirst();
    }

    private static List<Path> searchPath() {
        List<Path> folders = new ArrayList<>();
        for (String entry : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
            try {
                folders.add(Path.of(entry).normalize());
            } catch (InvalidPathException unusable) {
                // A PATH entry that is not a valid path, such as one in stray quotes on Windows, is skipped.
            }
        }
        return folders.stream().filter(Path::isAbsolute).toList();
    }

    /** Returns the tools that the teacher's commands call but that are not on the PATH. */
    public List<String> missing() {
        return words.tools().stream()
                .filter(tool -> find(tool).isEmpty())
                .distinct()
                .toList();
    }

    List<String> calledOutsideSystem() {
        return words.tools().stream()
                .filter(tool -> find(tool)
                        .filter(file -> !isInSystem(real(file)) || !isInSystem(file))
                        .isPresent())
                .distinct()
                .toList();
    }

    static boolean isInSystem(Path path) {
        return SYSTEM.stream().anyMatch(path::startsWith);
    }

    /** Tells whether a folder contains system programs, as / and /usr/local do. Such a folder cannot be hidden. */
    static boolean holdsSystem(Path folder) {
        return Stream.concat(SYSTEM.stream(), searchPath().stream().filter(Tools::isInSystem))
                .anyMatch(each -> each.startsWith(folder));
    }

    /** Returns a path with its symbolic links resolved, or just made absolute if the file does not exist. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException leadsNowhere) {
            return path.toAbsolutePath().normalize();
        }
    }

    /**
     * Returns the paths that a student's program must be able to read: the installation folder of each tool that the
     * teacher's commands call, the absolute paths in those commands, and the paths given with --readable.
     *
     * @param secrets the teacher's private folders; a folder that contains one is never treated as a tool's
     *     installation
     */
    Set<Path> needed(List<Path> secrets) {
        Set<Path> needed = new LinkedHashSet<>();
        readable.forEach(path -> needed.add(path.toAbsolutePath().normalize()));
        List<Path> called = new ArrayList<>();
        words.tools().forEach(tool -> find(tool).ifPresent(called::add));
        Stream.concat(words.files().stream(), words.folders().stream())
                .map(word -> word.replaceFirst("^~(?=/)", HOME.toString()).replaceFirst("/[^/]*\\*.*", ""))
                .filter(word -> word.startsWith("/") && !word.matches("/(dev|proc|sys|tmp)?|/(dev|proc|sys)/.*"))
                .map(word -> Path.of(word).normalize())
                .forEach(path -> (Files.isRegularFile(path) && Files.isExecutable(path) ? called : needed).add(path));
        for (Path tool : called) {
            for (Path file : List.of(tool, real(tool))) {
                List<Path> installation = installation(file.resolveSibling(".").normalize(), secrets);
                needed.addAll(installation.isEmpty() ? List.of(file) : installation);
            }
        }
        needed.removeIf(path -> !Files.exists(path));
        return needed;
    }

    /** Returns the installation folders of all the tools on the PATH, since a script or a Makefile may call any. */
    static List<Path> onSearchPath(List<Path> secrets) {
        // Python loads libraries from ~/.local even if ~/.local/bin is not on the PATH, so that is always added.
        return Stream.concat(searchPath().stream(), Stream.of(HOME.resolve(".local/bin")))
                .flatMap(folder -> installation(folder, secrets).stream())
                .filter(Files::exists)
                .toList();
    }

    /** Returns the installation that a bin folder is part of. System folders and the teacher's own give none. */
    private static List<Path> installation(Path programs, List<Path> secrets) {
        Path top = programs.getParent();
        if (top == null
                || isInSystem(programs)
                || !String.valueOf(programs.getFileName()).matches("s?bin|shims")) {
            return List.of();
        }
        if (top.endsWith(".local")
                || HOME.startsWith(top)
                || secrets.stream().anyMatch(secret -> secret.startsWith(real(top)))) {
            return top.endsWith(".local") ? List.of(programs, top.resolve("lib")) : List.of();
        }
        if (top.endsWith(".cargo")) {
            // Only the bin folder of ~/.cargo is shown, since the rest may hold the teacher's Rust publishing token.
            return List.of(programs, top.resolveSibling(".rustup"));
        }
        boolean isInstallation = top.toString().contains("/.")
                || Stream.of("lib", "libexec", "versions").anyMatch(part -> Files.isDirectory(top.resolve(part)));
        return isInstallation ? List.of(top) : List.of();
    }

    /** Removes all environment variables except those that tools need in order to find their own files. */
    static void clean(Map<String, String> environment) {
        environment.keySet().removeIf(name -> !name.matches(KEPT_VARIABLES));
        environment.put("HOME", HOME.toString());
    }
}
