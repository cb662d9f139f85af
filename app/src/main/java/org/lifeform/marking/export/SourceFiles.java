package org.lifeform.marking.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lifeform.io.TextStreams;

/**
 * Changes a copy of a student's source files, so that a program which works in the student's editor also works under
 * the teacher's plain commands. Line numbers stay the same.
 */
public final class SourceFiles {
    private static final int LARGEST = 1 << 20;
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package[ \\t]+([\\w.]+)[ \\t]*;");

    /** The first four bytes, in hex, of compiled code for Linux, macOS and Windows. */
    private static final String COMPILED = "7f454c46|cffaedfe|cafebabe|4d5a....|6486....";

    private SourceFiles() {}

    /** Converts source files from UTF-16 or Windows-1252 to UTF-8, with no byte-order mark, as javac needs. */
    static void recode(Path folder) throws IOException {
        for (Path file : sourcesIn(folder)) {
            byte[] bytes = Files.readAllBytes(file);
            byte[] recoded = TextStreams.asUtf8(new ByteArrayInputStream(bytes)).readAllBytes();
            boolean isUtf8 = Arrays.equals(new String(recoded, UTF_8).getBytes(UTF_8), recoded);
            String old = new String(recoded, Charset.forName("windows-1252"));
            // A Python file that declares its own encoding in its first two lines is not converted.
            if (!isUtf8 && old.lines().limit(2).noneMatch(line -> line.matches("\\s*#.*coding[:=].*"))) {
                recoded = old.getBytes(UTF_8);
            }
            if (old.startsWith("#!") || FileKinds.nameOf(file).endsWith(".sh")) {
                // A script gets Unix line ends, and gets back the executable bit that course sites drop.
                recoded = new String(recoded, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1);
                file.toFile().setExecutable(true);
            }
            if (!Arrays.equals(bytes, recoded)) {
                Files.write(file, recoded);
            }
        }
    }

    /** Deletes the executables and object files that a student handed in, so that make builds them afresh. */
    public static void deleteCompiled(Path folder) throws IOException {
        for (Path file : PreparedWork.filesIn(folder)) {
            String start;
            try (InputStream in = Files.newInputStream(file)) {
                start = HexFormat.of().formatHex(in.readNBytes(4));
            }
            if (FileKinds.nameOf(file).matches("[^.]+|.*\\.(o|obj|out|exe)") && start.matches(COMPILED)) {
                Files.delete(file);
            }
        }
    }

    /** Renames a Java class to match its file's corrected name, if the two differ only in upper and lower case. */
    static void renameJavaClass(Path file) throws IOException {
        String name = FileKinds.nameOf(file).replace(".java", "");
        if (!FileKinds.nameOf(file).endsWith(".java") || Files.size(file) > LARGEST) {
            return;
        }
        Matcher declared = Pattern.compile("\\bclass\\s+((?i)" + Pattern.quote(name) + ")\\b")
                .matcher(Files.readString(file, ISO_8859_1));
        if (declared.find()) {
            for (Path source : javaIn(FileKinds.parentOf(file))) {
                Files.writeString(
                        source,
                        Files.readString(source, ISO_8859_1).replaceAll("\\b" + declared.group(1) + "\\b", name),
                        ISO_8859_1);
            }
        }
    }

    /**
     * Makes an IDE's Java project build with {@code javac *.java} and run with {@code java Main}. All its classes are
     * moved into one folder and lose their package declarations. Unit tests and module-info files are deleted.
     */
    static void leaveJavaPackages(Path folder, Path top) throws IOException {
        Path root = folder;
        for (Path file : javaIn(folder)) {
            Matcher declared = PACKAGE.matcher(Files.readString(file, ISO_8859_1));
            if (FileKinds.parentOf(file).equals(folder) && declared.find()) {
                String path = declared.group(1).replace('.', '/');
                if (folder.endsWith(path) && top.relativize(folder).endsWith(path)) {
                    root = folder.resolve(path.replaceAll("\\w+", "..")).normalize();
                }
            }
        }
        Map<Path, String> texts = new HashMap<>();
        Set<String> packages = new TreeSet<>();
        boolean isInPackage = false;
        for (Path file : javaIn(root)) {
            String text = Files.readString(file, ISO_8859_1);
            Matcher declared = PACKAGE.matcher(text);
            if (FileKinds.nameOf(file).endsWith("-info.java")
                    || text.contains("import org.junit")
                    || text.contains("import static org.junit")) {
                Files.delete(file);
            } else if (declared.find()) {
                packages.add(declared.group(1));
                texts.put(file, declared.replaceFirst(""));
                isInPackage |= FileKinds.parentOf(file).equals(folder);
            }
        }
        if (!isInPackage) {
            return;
        }
        String prefix = packages.stream().map(Pattern::quote).collect(Collectors.joining("|", "(?:", ")\\."));
        for (Map.Entry<Path, String> source : texts.entrySet()) {
            Path target = folder.resolve(source.getKey().getFileName());
            if (target.equals(source.getKey()) || !Files.exists(target)) {
                String text = source.getValue()
                        .replaceAll("import\\s+" + prefix + "(\\w+|\\*)\\s*;", "")
                        .replaceAll("(?<![\\w.])" + prefix + "(?=[A-Z][a-z])", "");
                Files.writeString(target, text, ISO_8859_1);
            }
        }
    }

    private static List<Path> sourcesIn(Path folder) throws IOException {
        return PreparedWork.filesIn(folder).stream()
                .filter(file -> FileKinds.isSource(FileKinds.nameOf(file))
                        && file.toFile().length() <= LARGEST)
                .toList();
    }

    private static List<Path> javaIn(Path folder) throws IOException {
        return sourcesIn(folder).stream()
                .filter(file -> FileKinds.nameOf(file).endsWith(".java"))
                .toList();
    }
}
