package org.lifeform.viewer;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.Format;

/**
 * The file that a document was read from or last saved to.
 *
 * @param format how to write it again, or null if that would not give back all that it held
 * @param modified when it was last changed, as far as the document knows
 */
public record DocumentFile(Path path, @Nullable Format format, long modified) {
    public static DocumentFile of(Path path, @Nullable Format format) {
        return new DocumentFile(
                path.toAbsolutePath().normalize(), format, path.toFile().lastModified());
    }

    /** Tells whether another program has changed or removed it since. */
    public boolean hasChanged() {
        return path.toFile().lastModified() != modified;
    }
}
