package org.lifeform.viewer;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.Format;

/**
 * The file that a tab was read from or last saved to.
 *
 * @param format the format in which to save over it; null if that would lose something that the file holds
 * @param modified the file's modification time when it was read or saved
 */
public record DocumentFile(Path path, @Nullable Format format, long modified) {
    public DocumentFile {
        path = path.toAbsolutePath().normalize();
    }

    public static DocumentFile of(Path path, @Nullable Format format) {
        return new DocumentFile(path, format, path.toFile().lastModified());
    }

    /** Tells whether the file has been changed or removed since it was read or saved. */
    public boolean hasChanged() {
        return path.toFile().lastModified() != modified;
    }
}
