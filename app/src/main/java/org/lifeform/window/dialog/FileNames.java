package org.lifeform.window.dialog;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.SafeText;

/** Makes names for the files that the window writes. */
public final class FileNames {
    private static final String EXTENSION = "(\\.[A-Za-z]{2,5})?(\\.gz)?$";

    private FileNames() {}

    /** Turns a tab's title into the part of a file name that comes before the extension. */
    public static String stemOf(String title) {
        return title.replaceFirst(EXTENSION, "").replaceAll("[^\\p{L}\\p{N}_]+", "-");
    }

    /** Returns the path with its extension, including any {@code .gz}, replaced by {@code ending}. */
    public static Path withEnding(Path path, String ending) {
        return path.resolveSibling(path.toFile().getName().replaceFirst(EXTENSION, "") + ending);
    }

    /** Returns the path if no such file exists, and otherwise the first free one of name-2, name-3 and so on. */
    public static Path unused(Path path) {
        Path free = path;
        for (int number = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); number++) {
            free = path.resolveSibling(path.toFile().getName().replaceFirst(EXTENSION, "-" + number + "$0"));
        }
        return free;
    }

    /** Returns a file's name without its folder, with control characters made safe to show in a message. */
    public static String shown(Path path) {
        return SafeText.line(path.toFile().getName());
    }

    /** Returns ".mc" for a pattern stored as a quadtree, and otherwise ".rle". Both formats lose nothing. */
    public static String losslessExtension(Pattern pattern) {
        return pattern.isQuadtree() ? ".mc" : ".rle";
    }
}
